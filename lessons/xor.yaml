format: 1
title:
  en: 'When no line will do: XOR'
  zh: 直线无能为力：异或
summary:
  en: A run that goes round for ever, and a proof that it must.
  zh: 永远绕圈的学习过程，以及它必然如此的证明。
points:
  - {x: [0, 0], y: -1}
  - {x: [0, 1], y: +1}
  - {x: [1, 0], y: +1}
  - {x: [1, 1], y: -1}
rule: {order: cyclic}
pages:
  - say:
      en: >-
        XOR, "one or the other but not both", is +1 when its two inputs differ. So the positive
        points are on one diagonal of the square, and the negative points on the other. Try to
        picture a line that parts them. Then let us see what the perceptron does.
      zh: >-
        异或（XOR）的意思是“二者恰有其一”：两个输入不同时为 +1。所以正实例点在正方形的一条对角线上，
        负实例点在另一条上。试着想象一条能把它们分开的直线，然后看看感知机会怎么做。
    show: plot

  - say:
      en: >-
        We go round the points in order. x1 = (0, 0) scored 0, which made b = -1. Then x2 scored -1,
        which made w = (0, 1) and b = 0. Go on with x3.
      zh: >-
        我们按顺序循环检查。x1 = (0, 0) 的得分是 0，更新后 b = -1。接着 x2 的得分是 -1，更新后 w =
        (0, 1)，b = 0。请接着用 x3 更新。
    at: 2
    ask: update
    hint:
      en: x3 = (1, 0) has y = +1, and a score of 0 is a mistake.
      zh: x3 = (1, 0) 的 y = +1，得分为 0 算作误分类。

  - say:
      en: >-
        Now x4 = (1, 1), the last point of the epoch. Make its update, and look hard at the result.
      zh: 现在轮到本轮的最后一个点 x4 = (1, 1)。做完更新后，请仔细看看结果。
    at: 3
    ask: update
    hint:
      en: Its label is -1, so subtract it from w, and 1 from b.
      zh: 它的标记是 -1，所以 w 减去这个点，b 减去 1。

  - say:
      en: After one epoch, w = (0, 0) and b = 0, and x1 is next. What will the second epoch do?
      zh: 一轮之后，w = (0, 0)，b = 0，接下来又是 x1。第二轮会怎样？
    at: 4
    show: updates
    ask: choice
    choices:
      - text:
          en: Find no mistake, since the weights are back at 0
          zh: 不会发现错误，因为权值回到了 0
        reason:
          en: Every score is 0 again, so all four points are misclassified.
          zh: 得分又全是 0，所以四个点都是误分类点。
      - text:
          en: Do better, with what it has learned
          zh: 凭借学到的东西做得更好
        reason:
          en: All that it remembers is w and b, and they are as they were at the start.
          zh: 它记得的只有 w 和 b，而它们和开始时一模一样。
      - text:
          en: Repeat the first, and so will every later one
          zh: 重复第一轮，以后每一轮也都如此
        right: true
        reason:
          en: >-
            The same state leads to the same steps. This is a cycle, and ptutor stops when it sees
            one.
          zh: 状态相同，步骤就相同。这叫作循环，ptutor 发现循环就会停下。

  - say:
      en: >-
        Perhaps another start or order would work? No: here is a proof. A score is linear, so
        halfway between two points it is the average of their scores. If a line puts two points on
        its + side, it puts their midpoint there too, and likewise for the other side.
      zh: >-
        换个初值或顺序会不会成功？不会，下面来证明。得分是线性的，所以两点连线中点的得分，等于这两点
        得分的平均值。如果一条直线把两个点都分在正的一侧，它们的中点也在正的一侧；负的一侧同理。
    at: end
    show: plot

  - say:
      en: >-
        Find the midpoint of the two positive points, and that of the two negative points. What
        would a separating line have to do?
      zh: 分别求出两个正实例点的中点和两个负实例点的中点。一条能分开两类的直线必须怎样？
    show: plot
    ask: choice
    choices:
      - text:
          en: Keep the midpoint of the negative points on its + side
          zh: 让负实例点的中点落在 + 的一侧
        reason:
          en: Two negative scores have a negative average. Where are the two midpoints?
          zh: 两个负的得分，平均值也是负的。两个中点各在哪里？
      - text:
          en: Put (0.5, 0.5) on both of its sides
          zh: 让 (0.5, 0.5) 同时位于它的两侧
        right: true
        reason:
          en: >-
            Both midpoints are (0.5, 0.5). No score is both above and below 0, so there is no such
            line.
          zh: 两个中点都是 (0.5, 0.5)。得分不可能既大于 0 又小于 0，所以这样的直线不存在。
      - text:
          en: Pass through (0.5, 0.5)
          zh: 经过 (0.5, 0.5)
        reason:
          en: Then the two positive scores would average 0, so they could not both be above 0.
          zh: 那样两个正实例点的平均得分是 0，它们就不可能都大于 0。

  - say:
      en: >-
        The Proof pane gives this argument (z shows all of it): a weighted average, or mixture, of
        positive points that equals one of negative points. Whenever no line separates a data set,
        there is such a mixture. For your own data, "ptutor prove" finds either the mixture or a
        line.
      zh: >-
        证明窗格给出的正是这个论证（按 z 看全文）：正实例点的某个加权平均，等于负实例点的某个加权平
        均。只要数据集线性不可分，就一定存在这样的加权平均。对你自己的数据，ptutor prove 会找出它，
        或者找出一条分离直线。
    show: proof

  - say:
      en: >-
        Try it on paper. On a number line, 1 and 5 are positive and 2 is negative. Which fact proves
        that no threshold separates them?
      zh: 请在纸上试一试。数轴上 1 和 5 是正实例，2 是负实例。哪个事实能证明任何阈值都分不开它们？
    points:
      - {x: [1], y: +1}
      - {x: [2], y: -1}
      - {x: [5], y: +1}
    show: plot
    expect: {status: cycle}
    ask: choice
    choices:
      - text: (3/4)·1 + (1/4)·5 = 2
        right: true
        reason:
          en: A mixture of positive points must score above 0, but it is the negative point.
          zh: 正实例点的加权平均得分必大于 0，可它恰好就是那个负实例点。
      - text: (1/2)·1 + (1/2)·5 = 3
        reason:
          en: True, but 3 is not a negative point, so nothing clashes.
          zh: 没错，但 3 不是负实例点，没有矛盾。
      - text:
          en: 1000 updates pass and it has not converged
          zh: 更新了 1000 次仍未收敛
        reason:
          en: 'A long run proves nothing: one separable pair took nearly four million.'
          zh: 运行时间长说明不了什么：上一课那两个可分的点用了将近四百万次。

  - say:
      en: >-
        So a program must never just loop until no point is wrong; it needs a limit. There are two
        ways on from here. We can settle for a line with few errors, which is the pocket algorithm.
        Or we can let the boundary bend, with a kernel.
      zh: >-
        所以程序绝不能只是“循环到没有误分类点为止”，必须设一个上限。接下来有两条路：要么接受一条错误
        较少的直线，这就是口袋算法；要么借助核函数，让分界线弯曲。
expect: {status: cycle, updates: 4, picks: [1, 2, 3, 4], w: [0, 0], b: 0}
