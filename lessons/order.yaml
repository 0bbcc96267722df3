format: 1
title:
  en: Many right answers
  zh: 正确答案不止一个
summary:
  en: 'The order of the points and a score of zero: why books disagree.'
  zh: 选点的顺序与得分为零：为什么各本教材的答案不同。
points:
  - {x: [3, 3], y: +1}
  - {x: [4, 3], y: +1}
  - {x: [1, 1], y: -1}
rule: {order: restart}
strict: true
pages:
  - say:
      en: >-
        You know this run: 7 updates, ending at x(1) + x(2) - 3 = 0. But the algorithm only says
        "pick a point". We always took the first misclassified one, counting from x1. This order is
        called restart.
      zh: >-
        这个过程你已经熟悉了：更新 7 次，得到 x(1) + x(2) - 3 = 0。但算法只说“选取一个点”，而我们总
        是从 x1 数起，取第一个误分类点。这种顺序叫作 restart。
    at: end
    show: updates

  - say:
      en: >-
        Start again, and this time visit the points in the order x2, x3, x1, round and round. Work
        the run to its end.
      zh: 重新开始，这次按 x2、x3、x1 的顺序循环访问各点。请一直算到结束。
    rule: {order: [2, 3, 1]}
    at: 0
    ask: run
    hint:
      en: >-
        Begin with x2. After an update, go on to the next point in the order, and skip those that
        are right.
      zh: 从 x2 开始。更新之后，接着看顺序中的下一个点，分对的点就跳过。
    expect: {picks: [2, 3, 3, 3], w: [1, 0], b: -2}

  - say:
      en: >-
        This order gave the line x(1) - 2 = 0, and the other gave x(1) + x(2) - 3 = 0. Which is the
        right answer?
      zh: 这种顺序得到直线 x(1) - 2 = 0，前一种得到 x(1) + x(2) - 3 = 0。哪个才是正确答案？
    at: end
    show: plot
    ask: choice
    choices:
      - text:
          en: This one, because it took fewer updates
          zh: 这一条，因为更新次数更少
        reason:
          en: A shorter run is luck. Does the other line misclassify any point?
          zh: 更新次数少只是运气。另一条直线有误分类点吗？
      - text:
          en: The other, because it uses both features
          zh: 另一条，因为它用到了两个特征
        reason:
          en: A weight may be 0. Does this line misclassify any point?
          zh: 权值可以是 0。这条直线有误分类点吗？
      - text:
          en: Both
          zh: 两条都对
        right: true
        reason:
          en: Endless lines separate these points, and the perceptron stops at the first it meets.
          zh: 能分开这些点的直线有无穷多条，感知机碰到第一条就停下。

  - say:
      en: >-
        Most programs use the order called cyclic: after an update they go on to the next point, and
        wrap round at the end. One scan through the points is an epoch; ] and [ step by epochs. This
        run makes its 7 updates in 5 epochs, and a sixth finds nothing wrong.
      zh: >-
        多数程序用的顺序叫作 cyclic：更新之后接着看下一个点，到末尾再从头开始。把所有点扫描一遍叫作
        一轮（epoch），按 ] 和 [ 可以逐轮移动。这次运行在 5 轮里更新了 7 次，第 6 轮没有发现误分类
        点。
    rule: {order: cyclic}
    at: end
    show: updates
    expect: {updates: 7, epochs: 6, picks: [1, 3, 3, 3, 1, 3, 3]}

  - say:
      en: In the cyclic order, when may the run stop?
      zh: 按 cyclic 顺序，算法什么时候才可以停止？
    show: updates
    ask: choice
    choices:
      - text:
          en: When the point just updated is right
          zh: 刚更新过的点分对了的时候
        reason:
          en: That update may have spoiled another point, as update 4 did here.
          zh: 这次更新可能弄错了别的点，这里的第 4 次更新就是这样。
      - text:
          en: When every point has been tested since the last update
          zh: 最后一次更新之后，所有点都检查过的时候
        right: true
        reason:
          en: Only a clean scan of all the points shows that none is misclassified.
          zh: 只有完整扫描一遍而没有错误，才能说明不存在误分类点。
      - text:
          en: When it reaches the last point
          zh: 到达最后一个点的时候
        reason:
          en: An update late in the scan may have spoiled an earlier point.
          zh: 靠后的更新可能弄错了靠前的点。

  - say:
      en: >-
        Books also differ on a score of exactly 0. So far it was always a mistake. Many books say
        sign(0) = +1 instead: a score of 0 predicts +1, which is right for a positive point. Others
        let it predict -1. At the start every score is 0, so this matters at once.
      zh: >-
        对于恰好为 0 的得分，各教材的规定也不同。此前它总是算作误分类。许多教材则规定 sign(0) = +1：
        得分为 0 时预测 +1，对正实例点来说就是分对了。还有的规定预测 -1。开始时所有得分都是 0，所以
        第一步就有区别。
    at: 0
    show: algorithm

  - say:
      en: >-
        Take sign(0) = +1, and start from w = 0 and b = 0. Going through x1, x2, x3, which is the
        first misclassified point?
      zh: 规定 sign(0) = +1，从 w = 0，b = 0 开始。按 x1、x2、x3 的顺序，第一个误分类点是哪个？
    rule: {zero: positive}
    at: 0
    ask: pick
    hint:
      en: Every score is 0, so every guess is +1.
      zh: 所有得分都是 0，所以全都预测为 +1。
    expect: {picks: [3, 1, 3, 3, 1, 3, 3]}

  - say:
      en: >-
        So the very first update is on x3, not x1. When your answer differs from a book's, check two
        things before your arithmetic: its order, and what it does with 0. Press s to set either
        one, and the run follows at once.
      zh: >-
        于是第一次更新用的就是 x3，而不是 x1。当你的答案与书上不同时，先别急着查计算，先看两件事：它
        按什么顺序选点，得分为 0 时怎样处理。按 s 可以修改这两项设置，结果会立即更新。
    at: 1
    show: updates

  - say:
      en: >-
        A fresh problem, in the cyclic order, where a score of 0 is a mistake again. After each
        update, go on from the next point.
      zh: 一道新题，按 cyclic 顺序，得分为 0 仍算误分类。每次更新后，从下一个点接着往下检查。
    rule: {zero: mistake}
    fresh: true
    ask: run
    hint:
      en: Do not go back to x1 after an update. Go on, and wrap round after the last point.
      zh: 更新后不要回到 x1，而是接着往下，过了最后一个点再从头开始。
expect: {updates: 7, w: [1, 1], b: -3}
