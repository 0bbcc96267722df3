format: 1
title:
  en: The Gram matrix
  zh: Gram 矩阵
summary:
  en: Every inner product of two points, computed once and kept in a table.
  zh: 把各点两两之间的内积一次算好，存成一张表。
points:
  - {x: [1, 2], y: +1}
  - {x: [3, 2], y: -1}
rule: {form: dual, order: restart}
pages:
  - say:
      en: >-
        The score w·x + b is built on the inner product: multiply two vectors feature by feature,
        and add up. It works on two points as well. For x1 = (1, 2) and x2 = (3, 2), x1·x2 = 1·3 +
        2·2 = 7.
      zh: >-
        得分 w·x + b 的核心是内积：把两个向量的对应分量相乘，再加起来。两个点之间也可以求内积。对 x1
        = (1, 2) 和 x2 = (3, 2)，x1·x2 = 1·3 + 2·2 = 7。
    show: plot

  - say:
      en: >-
        The Gram matrix G is the table of all such products: row i and column j hold Gij = xi·xj. So
        G12 = 7. On the diagonal a point meets itself, which gives its length squared: G22 = 3·3 +
        2·2 = 13. The next lesson runs the whole algorithm from this table.
      zh: >-
        Gram 矩阵 G 就是所有这些内积排成的表：第 i 行第 j 列是 Gij = xi·xj，所以 G12 = 7。对角线上是
        点与自身的内积，即长度的平方：G22 = 3·3 + 2·2 = 13。下一课将只靠这张表来运行整个算法。
    show: gram

  - say:
      en: A data set has 5 points, with 2 features each. How big is its Gram matrix?
      zh: 某训练集有 5 个点，每个点有 2 个特征。它的 Gram 矩阵有多大？
    ask: choice
    choices:
      - text: 2 × 2
        reason:
          en: That would pair features with features. G pairs points with points.
          zh: 那是特征与特征配对。G 是点与点配对。
      - text: 5 × 2
        reason:
          en: That is the table of the data itself. G has a column for each point too.
          zh: 那是数据表本身的大小。G 的每一列也对应一个点。
      - text: 5 × 5
        right: true
        reason:
          en: One row and one column for each point, however many features there are.
          zh: 每个点占一行一列，与特征的个数无关。

  - say:
      en: >-
        Your turn, with x1 = (2, 1) and x2 = (1, 4). Fill in G. Since xi·xj = xj·xi, the matrix is
        symmetric, and the twin of each entry fills itself.
      zh: >-
        轮到你了：x1 = (2, 1)，x2 = (1, 4)，请填写 G。因为 xi·xj = xj·xi，矩阵是对称的，对称位置会自
        动填上。
    points:
      - {x: [2, 1], y: +1}
      - {x: [1, 4], y: -1}
    ask: gram
    hint:
      en: G11 = 2·2 + 1·1. For G12, multiply x1 by x2 in the same way.
      zh: G11 = 2·2 + 1·1。用同样的方法求 x1 与 x2 的内积，就得到 G12。
    expect: {gram: [[5, 6], [6, 17]]}

  - say:
      en: Suppose that the label of x2 changed from -1 to +1. What would happen to G?
      zh: 假如 x2 的标记从 -1 变成 +1，G 会怎样？
    show: gram
    ask: choice
    choices:
      - text:
          en: Nothing
          zh: 不变
        right: true
        reason:
          en: G is made of the points alone. The labels come in later, in the score.
          zh: G 只由点本身决定。标记要到计算得分时才用到。
      - text:
          en: G12 and G21 would change sign
          zh: G12 和 G21 变号
        reason:
          en: That is a common slip. Look for a y in Gij = xi·xj.
          zh: 这是常见的错误。看看 Gij = xi·xj 里有没有 y。
      - text:
          en: All of row 2 would change sign
          zh: 第 2 行全部变号
        reason:
          en: G22 is a length squared, so it cannot be negative.
          zh: G22 是长度的平方，不可能是负数。

  - say:
      en: >-
        An inner product tells how far two points agree in direction, seen from the origin. It is
        positive when they point the same way, 0 at a right angle, and negative when they point
        apart. Here G12 = 0 and G13 = -5: find both angles in the plot.
      zh: >-
        内积反映了从原点看去两个点的方向有多一致：大致同向时为正，成直角时为 0，大致反向时为负。这里
        G12 = 0，G13 = -5，请在图中找出这两个夹角。
    points:
      - {x: [2, 1], y: +1}
      - {x: [-1, 2], y: +1}
      - {x: [-2, -1], y: -1}
    show: plot
    expect: {gram: [[5, 0, -5], [0, 5, 0], [-5, 0, 5]]}

  - say:
      en: >-
        Why should we care? An update on xj adds yj·xj to w (with η = 1). By how much does that
        change w·xi?
      zh: 这有什么用？用 xj 更新时，w 会加上 yj·xj（取 η = 1）。这使 w·xi 改变多少？
    ask: choice
    choices:
      - text: yj·Gjj
        reason:
          en: That is the change for xj itself. Multiply yj·xj by the point xi.
          zh: 那是 xj 自己的变化量。应当求 yj·xj 与 xi 的内积。
      - text: yj·Gji
        right: true
        reason:
          en: (w + yj·xj)·xi = w·xi + yj·Gji. Row j says how an update on xj moves every score.
          zh: (w + yj·xj)·xi = w·xi + yj·Gji。第 j 行说明了用 xj 更新对每个得分的影响。
      - text: yi·Gji
        reason:
          en: The label in an update is that of the point that was added to w.
          zh: 更新中用到的标记，属于被加到 w 上的那个点。

  - say:
      en: Last, a fresh set of points. Fill in its Gram matrix, and mind the signs.
      zh: 最后是一组新的点。请填写它的 Gram 矩阵，注意正负号。
    fresh: true
    ask: gram
    hint:
      en: Gij = xi·xj, with no labels and nothing added.
      zh: Gij = xi·xj，不乘标记，也不加别的数。
expect: {gram: [[5, 7], [7, 13]]}
