format: 1
title:
  en: 'Bending the line: kernels'
  zh: 让直线弯曲：核函数
summary:
  en: XOR solved by changing nothing but the Gram matrix.
  zh: 只改 Gram 矩阵，就能解决异或问题。
points:
  - {x: [1, 1], y: -1}
  - {x: [1, -1], y: +1}
  - {x: [-1, 1], y: +1}
  - {x: [-1, -1], y: -1}
rule: {form: dual, kernel: poly, degree: 2, coef0: 1}
pages:
  - say:
      en: >-
        Here is XOR again, with inputs +1 and -1: a point is positive when its two features differ.
        No line separates the classes. But we are free to make a new feature out of the old ones,
        and give that to the perceptron too.
      zh: >-
        还是异或问题，只是输入改用 +1 和 -1：两个特征不同时是正实例。任何直线都分不开这两类点。不
        过，我们可以用原有的特征造出新的特征，一并交给感知机。
    rule: {kernel: linear}
    show: plot
    expect: {status: cycle}

  - say:
      en: On which new feature would a single threshold part the two classes?
      zh: 在哪个新特征上，只用一个阈值就能分开这两类点？
    show: plot
    ask: choice
    choices:
      - text: x(1) + x(2)
        reason:
          en: It is 0 on the positive points, with the negative ones at 2 and -2 on either side.
          zh: 它在正实例点上是 0，而负实例点分别是 2 和 -2，夹在两边。
      - text: x(1)²
        reason:
          en: It is 1 on all four points.
          zh: 它在四个点上都是 1。
      - text: x(1)·x(2)
        right: true
        reason:
          en: It is -1 on both positive points, and +1 on both negative ones.
          zh: 它在两个正实例点上都是 -1，在两个负实例点上都是 +1。

  - say:
      en: >-
        We need not guess features, or even compute them. The dual form uses the points only through
        inner products. And K(x, z) = (x·z + 1)², multiplied out, is an inner product of longer
        vectors that hold every square and product of features. Such a K is a kernel.
      zh: >-
        其实不必去猜特征，甚至不必算出它们。对偶形式只通过内积用到各点。而把 K(x, z) = (x·z + 1)² 展
        开，它恰好是两个更长的向量的内积，其中包含了特征的所有平方和乘积。这样的 K 叫作核函数。
    show: gram

  - say:
      en: >-
        So change only the Gram matrix, to Gij = (xi·xj + 1)². For instance x1·x2 = 0, so G12 = (0 +
        1)² = 1. Fill it in, for x1 = (1, 1), x2 = (1, -1), x3 = (-1, 1) and x4 = (-1, -1).
      zh: >-
        所以只需把 Gram 矩阵改成 Gij = (xi·xj + 1)²。例如 x1·x2 = 0，所以 G12 = (0 + 1)² = 1。请填写
        G，其中 x1 = (1, 1)，x2 = (1, -1)，x3 = (-1, 1)，x4 = (-1, -1)。
    rule: {kernel: poly}
    at: 0
    ask: gram
    hint:
      en: Take the ordinary inner product, add 1, and square the result.
      zh: 先求普通的内积，加 1，再平方。

  - say:
      en: >-
        The rest is the dual form as you know it. x1 scored 0, so α1 = 1 and b = -1. What is the
        score of x2 now?
      zh: >-
        其余的与你熟悉的对偶形式完全一样。x1 的得分是 0，于是 α1 = 1，b = -1。现在 x2 的得分是多少？
    at: 1
    show: gram
    ask: score
    point: 2
    hint:
      en: The only term is α1·y1·G12, and y1 = -1. Then add b.
      zh: 和式只有 α1·y1·G12 一项，y1 = -1，再加上 b。

  - say:
      en: >-
        After the update shown, on x1, the next misclassified point is x2. Pick it, and work the run
        to its end.
      zh: 上面是用 x1 做的更新，此后下一个误分类点是 x2。请先选它，再一直算到结束。
    at: 1
    ask: run
    hint:
      en: Score each point from its row of G. Add 1 to the α of a wrong point, and its y to b.
      zh: 按 G 的各行算出得分。给误分类点的 α 加 1，给 b 加上它的 y。

  - say:
      en: >-
        It converged, with α = (1, 1, 1, 1) and b = 0. The score of any new x is Σ αj·yj·K(xj, x) +
        b, which here works out to -8·x(1)·x(2). The perceptron found the product by itself. The
        plot shades the regions: the boundary is the two axes.
      zh: >-
        算法收敛了，α = (1, 1, 1, 1)，b = 0。任意新点 x 的得分是 Σ αj·yj·K(xj, x) + b，在这里化简后
        就是 -8·x(1)·x(2)。感知机自己找到了这个乘积。图中画出了各个区域，分界线正是两条坐标轴。
    at: end
    show: plot

  - say:
      en: >-
        Another kernel is rbf, K(x, z) = exp(-γ·‖x - z‖²), where γ sets its reach. It is 1 at the
        point itself and fades with distance, so each update raises a hill or digs a hollow there.
        It can draw a closed curve, as round the positive points here.
      zh: >-
        另一种核函数是高斯核（rbf）：K(x, z) = exp(-γ·‖x - z‖²)，γ 决定它的作用范围。它在点本身处为
        1，随距离衰减，所以每次更新就像在那里堆一座山或挖一个坑。它能画出封闭的曲线，比如这里围住正
        实例点的那一条。
    points:
      - {x: [-2, 0], y: +1}
      - {x: [2, 0], y: +1}
      - {x: [-3, 3], y: -1}
      - {x: [3, 3], y: -1}
      - {x: [-3, -3], y: -1}
      - {x: [3, -3], y: -1}
    rule: {kernel: rbf, gamma: 0.1}
    at: end
    show: plot
    expect: {status: converged}

  - say:
      en: Training is over. What must a kernel perceptron keep in order to classify new points?
      zh: 训练结束了。为了给新的点分类，核感知机必须保留什么？
    ask: choice
    choices:
      - text:
          en: Only w and b
          zh: 只要 w 和 b
        reason:
          en: Its w would belong to the new features, which we never computed.
          zh: 它的 w 属于那些新特征，而我们从未算出过它们。
      - text:
          en: Only the Gram matrix
          zh: 只要 Gram 矩阵
        reason:
          en: G compares training points with each other. A new point is not in it.
          zh: G 只涉及训练点之间的关系，新的点不在其中。
      - text:
          en: b, and each point whose α is not 0, with its α and y
          zh: b，以及 α 不为 0 的各点连同它们的 α 和 y
        right: true
        reason:
          en: Those are what Σ αj·yj·K(xj, x) + b needs. The other points can be thrown away.
          zh: 计算 Σ αj·yj·K(xj, x) + b 只需要这些，其余的点都可以丢掉。

  - say:
      en: A fresh problem, with K(x, z) = (x·z + 1)². Work it to the end.
      zh: 一道新题，K(x, z) = (x·z + 1)²。请一直算到结束。
    rule: {kernel: poly}
    fresh: true
    ask: run
    hint:
      en: Gij = (xi·xj + 1)². After that it is the dual form, unchanged.
      zh: Gij = (xi·xj + 1)²，其余与对偶形式完全一样。
expect:
  status: converged
  gram: [[9, 1, 1, 1], [1, 9, 1, 1], [1, 1, 9, 1], [1, 1, 1, 9]]
  picks: [1, 2, 3, 4]
  alpha: [1, 1, 1, 1]
  b: 0
