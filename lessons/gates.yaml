format: 1
title:
  en: 'Logic gates: AND and OR'
  zh: 逻辑门：与门和或门
summary:
  en: Labels 0 and 1, thresholds, and the rule "target minus output".
  zh: 0/1 标记、阈值，以及“目标减输出”的学习规则。
points:
  - {x: [0, 0], y: 0}
  - {x: [0, 1], y: 0}
  - {x: [1, 0], y: 0}
  - {x: [1, 1], y: 1}
rule: {eta: 0.1, w0: [0.3, -0.1], b0: -0.2, bias: fixed, zero: positive, step: error}
strict: true
pages:
  - say:
      en: >-
        Courses on neural networks often begin with a logic gate. AND has two inputs, each 0 or 1,
        and gives 1 only when both are 1. Its truth table is four points at the corners of a square.
        These books call the label the target t, and write it as 1 or 0 where we had +1 or -1.
      zh: >-
        神经网络课程常从逻辑门讲起。与门（AND）有两个输入，各取 0 或 1，只有两个都是 1 时才输出 1。
        它的真值表就是正方形四个角上的四个点。这类教材把标记叫作目标 t，写作 1 和 0，也就是我们原来
        的 +1 和 -1。
    show: plot

  - say:
      en: >-
        They say that the unit outputs 1 when w·x reaches a threshold: w·x ≥ 5, say. What is that as
        w·x + b ≥ 0?
      zh: 它们说，当 w·x 达到阈值时输出 1，比如 w·x ≥ 5。写成 w·x + b ≥ 0 时，b 是多少？
    ask: choice
    choices:
      - text: b = 5
        reason:
          en: Move the 5 to the left of the ≥, and watch its sign.
          zh: 把 5 移到 ≥ 的左边，注意符号。
      - text: b = -5
        right: true
        reason:
          en: A threshold of 5 is a bias of -5. And because of the ≥, a score of 0 outputs 1.
          zh: 阈值 5 就是偏置 -5。又因为是 ≥，得分为 0 时输出 1。
      - text: b = 0
        reason:
          en: Then the unit would output 1 as soon as w·x reached 0.
          zh: 那样的话，w·x 一达到 0 就输出 1 了。

  - say:
      en: >-
        Their rule is w ← w + η·(t - o)·x, where o is the unit's output. The error t - o is 0 when
        the unit is right, +1 when it should have said 1, and -1 when it should have said 0. So this
        is our old rule: on a mistake, add or subtract η·x.
      zh: >-
        它们的学习规则是 w ← w + η·(t - o)·x，其中 o 是输出。误差 t - o 在分对时为 0，该输出 1 却没有
        时为 +1，该输出 0 却没有时为 -1。所以这还是原来的规则：出错时加上或减去 η·x。
    show: algorithm

  - say:
      en: >-
        Start at w = (0.3, -0.1) with η = 0.1, keep the threshold fixed at 0.2 (b = -0.2), and go
        round the table in order. x1 and x2 were right. x3 = (1, 0) scored 0.3 - 0.2 = 0.1 and
        output 1, but its target is 0. So now w = (0.3, -0.1) - 0.1·(1, 0) = (0.2, -0.1).
      zh: >-
        取初值 w = (0.3, -0.1)，η = 0.1，阈值固定为 0.2（b = -0.2），按表的顺序循环。x1 和 x2 分对
        了。更新前 x3 = (1, 0) 的得分是 0.3 - 0.2 = 0.1，输出 1，而目标是 0。于是现在 w = (0.3,
        -0.1) - 0.1·(1, 0) = (0.2, -0.1)。
    at: 1
    show: working

  - say:
      en: >-
        The next row is x4 = (1, 1), which outputs 0 where the target is 1. Make the update. The
        threshold is fixed, so b does not move.
      zh: 下一行是 x4 = (1, 1)，输出为 0，目标却是 1。请做更新。阈值是固定的，所以 b 不变。
    at: 1
    ask: update
    hint:
      en: The error is 1 - 0 = +1. Add η·error·x to w.
      zh: 误差是 1 - 0 = +1。给 w 加上 η·误差·x。

  - say:
      en: >-
        Next time round, an update on x3 gives w = (0.2, 0). Go on from x4, and round again if need
        be: which row is the next to be wrong? Remember that a score of 0 outputs 1.
      zh: >-
        下一轮用 x3 更新后，w = (0.2, 0)。从 x4 接着检查，必要时再从头开始：下一个出错的是哪一行？记
        住，得分为 0 时输出 1。
    at: 3
    ask: pick
    hint:
      en: For each row, is w·x at least 0.2? Compare that with its target.
      zh: 对每一行，看 w·x 是否达到 0.2，再与目标比较。

  - say:
      en: >-
        After 6 updates, w = (0.1, 0.1): it takes both inputs to reach the threshold 0.2, and that
        is AND. The line passes right through x4, which is fine here, since a score of 0 outputs 1.
      zh: >-
        更新 6 次后，w = (0.1, 0.1)：两个输入都为 1 才能达到阈值 0.2，这正是与门。直线恰好穿过 x4，
        这在这里没有问题，因为得分为 0 时输出 1。
    at: end
    show: plot

  - say:
      en: >-
        OR gives 1 when either input is 1, or both. Keeping w = (0.1, 0.1), which threshold turns
        this unit into OR?
      zh: 或门（OR）只要有一个输入为 1 就输出 1。保持 w = (0.1, 0.1)，阈值取多少能把它变成或门？
    ask: choice
    choices:
      - text: 0
        reason:
          en: Then (0, 0) reaches the threshold too, and every output is 1.
          zh: 那样 (0, 0) 也达到了阈值，输出就全是 1 了。
      - text: 0.1
        right: true
        reason:
          en: >-
            One input is enough to reach it, and none is not. The same line would slide toward the
            origin.
          zh: 一个输入为 1 就能达到，全为 0 则达不到。还是那条直线，只是会向原点平移。
      - text: 0.3
        reason:
          en: Even (1, 1) gives only 0.2, so every output is 0.
          zh: 连 (1, 1) 也只有 0.2，输出就全是 0 了。

  - say:
      en: >-
        Now let it learn OR, bias and all. Start from zero with η = 1, add the error to b too, and
        go round the table in order. A score of 0 still outputs 1.
      zh: >-
        现在让它自己学会或门，偏置也一起学。从零出发，η = 1，b 也要加上误差，按表的顺序循环。得分为
        0 时仍输出 1。
    points:
      - {x: [0, 0], y: 0}
      - {x: [0, 1], y: 1}
      - {x: [1, 0], y: 1}
      - {x: [1, 1], y: 1}
    rule: {eta: 1, w0: 0, b0: 0, bias: learned}
    ask: run
    hint:
      en: x1 = (0, 0) cannot change w, but a mistake on it does change b.
      zh: x1 = (0, 0) 不会改变 w，但它出错时会改变 b。
    expect: {picks: [1, 2, 1, 3, 1], w: [1, 1], b: -1}

  - say:
      en: >-
        One warning for exams. If a book uses target - output with labels +1 and -1, the error is +2
        or -2, and every step is twice as long. Press s and look at step, zero and bias: with these
        you can follow almost any book.
      zh: >-
        考试时要留意一点：如果教材在标记为 +1 和 -1 时也用“目标 - 输出”，误差就是 +2 或 -2，每一步都
        长一倍。按 s 看看 step、zero 和 bias，有了这几项设置，几乎任何教材都能对上。
    at: end
expect: {status: converged, picks: [3, 4, 3, 3, 4, 3], w: [0.1, 0.1], b: -0.2}
