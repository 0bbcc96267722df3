format: 1
title:
  en: The dual form
  zh: 对偶形式
summary:
  en: 'The same run with no w: count the updates on each point, and read G.'
  zh: 不用 w 也能算：记下每个点的更新次数，再查 Gram 矩阵。
points:
  - {x: [3, 3], y: +1}
  - {x: [4, 3], y: +1}
  - {x: [1, 1], y: -1}
rule: {form: dual, order: restart}
pages:
  - say:
      en: >-
        Here are x1 = (3, 3) and x2 = (4, 3), positive, and x3 = (1, 1), negative. The primal form
        starts from w = 0 and only ever adds η·y·x. So w is always a sum of the points, w = Σ
        αj·yj·xj, where αj is η times the number of updates on xj. (Enter turns the page.)
      zh: >-
        正实例点是 x1 = (3, 3)、x2 = (4, 3)，负实例点是 x3 = (1, 1)。原始形式从 w = 0 出发，每次只加
        上 η·y·x，所以 w 总是各点的线性组合：w = Σ αj·yj·xj，其中 αj 等于 η 乘以用 xj 更新的次数。（
        按 Enter 翻页。）
    show: plot

  - say:
      en: >-
        Put that sum into w·xi + b, and the points meet only in inner products. So we compute those
        once, as the Gram matrix, Gij = xi·xj. For instance G13 = 3·1 + 3·1 = 6. From here on we
        need neither w nor the coordinates.
      zh: >-
        把这个和式代入 w·xi + b，各点就只以内积的形式出现。所以先把内积一次算好，存成 Gram 矩阵，Gij
        = xi·xj。例如 G13 = 3·1 + 3·1 = 6。从这里开始，w 和各点的坐标都用不着了。
    show: gram

  - say:
      en: >-
        The dual form keeps α in place of w. The score of xi is Σ αj·yj·Gji + b: go along its row of
        G, multiply each entry by that column's α and y, add up, and add b. On a mistake, add η to
        that point's α, and η·y to b. Here η = 1.
      zh: >-
        对偶形式用 α 代替 w。xi 的得分是 Σ αj·yj·Gji + b：沿着 G 中它所在的一行，把每个数乘以该列对
        应的 α 和 y，求和，再加上 b。遇到误分类点，就给它的 α 加上 η，给 b 加上 η·y。这里 η = 1。
    at: 0
    show: algorithm

  - say:
      en: >-
        Watch the first update. At the start α = (0, 0, 0) and b = 0, so x1 scores 0, which counts
        as a mistake. Its count goes up: α1 = 1, and b = 0 + 1 = 1. Press b to go back through the
        lines, and Space to go forward.
      zh: >-
        先看第一次更新。开始时 α = (0, 0, 0)，b = 0，x1 的得分为 0，算作误分类。于是给它记一次：α1 =
        1，b = 0 + 1 = 1。按 b 逐行后退，按空格键逐行前进。
    at: 1
    show: working

  - say:
      en: >-
        We test again from x1. It scores 1·1·18 + 1 = 19, and x2 scores 1·1·21 + 1 = 22, so both are
        right. What is the score of x3?
      zh: >-
        从 x1 起重新检查。x1 的得分是 1·1·18 + 1 = 19，x2 的是 1·1·21 + 1 = 22，都分对了。x3 的得分
        是多少？
    at: 1
    show: gram
    ask: score
    point: 3
    hint:
      en: Only α1 is not 0, so the sum has one term, α1·y1·G13. Then add b.
      zh: 只有 α1 不为 0，所以和式只有一项 α1·y1·G13，再加上 b。

  - say:
      en: x3 scores 7 but has y = -1, so it is misclassified. What happens to α3?
      zh: x3 的得分是 7，而 y = -1，所以它是误分类点。α3 会怎样变？
    at: 1
    point: 3
    ask: choice
    choices:
      - text:
          en: It goes down by 1, because y is -1
          zh: 减 1，因为 y 是 -1
        reason:
          en: The sign is already in Σ αj·yj·Gji. Putting it in α too would use it twice.
          zh: 符号已经在 Σ αj·yj·Gji 里了，再放进 α 就用了两次。
      - text:
          en: It goes up by 7, the score
          zh: 加 7，也就是得分
        reason:
          en: The score only says whether to update. The step is always η.
          zh: 得分只决定要不要更新，步长总是 η。
      - text:
          en: It goes up by 1
          zh: 加 1
        right: true
        reason:
          en: 'α counts updates, so it never falls. It is b that follows y: b = 1 - 1 = 0.'
          zh: α 记的是更新次数，从不减少。随 y 增减的是 b：b = 1 - 1 = 0。

  - say:
      en: >-
        Now α = (1, 0, 1) and b = 0. Score x3 again. The sum has two terms this time, and y3 makes
        one of them negative.
      zh: 现在 α = (1, 0, 1)，b = 0。再算一次 x3 的得分。这次和式有两项，其中一项因 y3 而为负。
    at: 2
    show: gram
    ask: score
    point: 3
    hint:
      en: 'Read the third row of G: the score is α1·y1·G13 + α3·y3·G33 + b.'
      zh: 看 G 的第三行：得分是 α1·y1·G13 + α3·y3·G33 + b。

  - say:
      en: So x3 is still misclassified. Make this update yourself.
      zh: 所以 x3 仍被误分类。这次更新请你自己来做。
    at: 2
    ask: update
    hint:
      en: Only one α changes, and it goes up. Then add the label of x3 to b.
      zh: 只有一个 α 会变，而且是增大。再给 b 加上 x3 的标记。

  - say:
      en: >-
        One more update on x3 gives α = (1, 0, 3) and b = -2, and x3 is right at last. Has the run
        ended? If not, pick a misclassified point.
      zh: >-
        再用 x3 更新一次，α = (1, 0, 3)，b = -2，x3 终于分对了。算法结束了吗？如果没有，请选出一个误
        分类点。
    at: 4
    ask: pick
    hint:
      en: An update can spoil points that were right before. Test rows 1 and 2 again.
      zh: 更新可能把原来分对的点弄错。再检查一下第 1、2 行。

  - say:
      en: >-
        x1 and x2 both scored -2. We took the first, x1, so α = (2, 0, 3) and b = -1. Finish the run
        from here, and then recover w = Σ αj·yj·xj.
      zh: >-
        x1 和 x2 的得分都是 -2。我们取了靠前的 x1，于是 α = (2, 0, 3)，b = -1。请从这里算到结束，再
        求出 w = Σ αj·yj·xj。
    at: 5
    ask: run
    hint:
      en: After each update, test all three rows again.
      zh: 每次更新后，把三行都重新检查一遍。

  - say:
      en: The run ended with α = (2, 0, 5). Why is α2 still 0?
      zh: 算法结束时 α = (2, 0, 5)。为什么 α2 仍然是 0？
    at: end
    show: updates
    ask: choice
    choices:
      - text:
          en: x2 was never misclassified
          zh: x2 从未被误分类
        reason:
          en: It was wrong at the start and after update 4. What did we do then?
          zh: 开始时和第 4 次更新后，它都被误分类。当时我们是怎么做的？
      - text:
          en: No update was made on x2
          zh: 没有用 x2 更新过
        right: true
        reason:
          en: Whenever x2 was wrong, x1 was picked first. A point with α = 0 adds nothing to w.
          zh: 每当 x2 被误分类，先被选中的都是 x1。α = 0 的点对 w 没有贡献。
      - text:
          en: x2 lies on the line
          zh: x2 在直线上
        reason:
          en: A point on the line would be a mistake, and the run would not have ended.
          zh: 直线上的点算作误分类，那样算法就不会结束。

  - say:
      en: >-
        The model is w = 2·(3, 3) - 5·(1, 1) = (1, 1) with b = 2 - 5 = -3, just as in the primal
        form. The two forms are one run, written down in two ways. Press f to switch between them at
        any step.
      zh: >-
        模型是 w = 2·(3, 3) - 5·(1, 1) = (1, 1)，b = 2 - 5 = -3，与原始形式的结果完全相同。两种形式
        是同一个过程的两种记法。在任何一步按 f，都可以在两者之间切换。
    at: end
    show: plot

  - say:
      en: >-
        Now other points: x1 = (1, 2), x2 = (2, 1) and x3 = (3, 3). The dual form always begins with
        the Gram matrix, so fill it in.
      zh: >-
        换一组点：x1 = (1, 2)，x2 = (2, 1)，x3 = (3, 3)。对偶形式总是从 Gram 矩阵开始，请把它填好。
    points:
      - {x: [1, 2], y: +1}
      - {x: [2, 1], y: -1}
      - {x: [3, 3], y: +1}
    ask: gram
    hint:
      en: G11 = x1·x1 = 1·1 + 2·2. The labels play no part in G.
      zh: G11 = x1·x1 = 1·1 + 2·2。G 与标记无关。

  - say:
      en: >-
        Exams often give α and ask for the line. The run on these points ends with α = (1, 6, 3).
        Recover w = Σ αj·yj·xj and b = Σ αj·yj.
      zh: >-
        考试常常给出 α，要你求直线。在这组点上，算法结束时 α = (1, 6, 3)。请求出 w = Σ αj·yj·xj 和 b
        = Σ αj·yj。
    at: end
    ask: weights
    hint:
      en: Multiply each point by its α and its label, then add them up.
      zh: 把每个点乘以它的 α 和标记，再加起来。
    expect: {alpha: [1, 6, 3], w: [-2, 5], b: -2}

  - say:
      en: Now a fresh problem, from start to end in the dual form.
      zh: 最后是一道新题，请用对偶形式从头算到尾。
    fresh: true
    ask: run
    hint:
      en: Find a point with y·(Σ αj·yj·Gji + b) ≤ 0. Add η to its α and η·y to b. Repeat.
      zh: 找一个满足 y·(Σ αj·yj·Gji + b) ≤ 0 的点，它的 α 加上 η，b 加上 η·y，如此重复。
expect:
  status: converged
  gram: [[18, 21, 6], [21, 25, 7], [6, 7, 2]]
  updates: 7
  picks: [1, 3, 3, 3, 1, 3, 3]
  alpha: [2, 0, 5]
  w: [1, 1]
  b: -3
