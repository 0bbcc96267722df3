format: 1
title:
  en: The learning rate
  zh: 学习率
summary:
  en: When η changes the run, and when it changes nothing that matters.
  zh: η 什么时候会改变学习过程，什么时候无关紧要。
points:
  - {x: [3, 3], y: +1}
  - {x: [4, 3], y: +1}
  - {x: [1, 1], y: -1}
rule: {eta: 1, order: restart}
pages:
  - say:
      en: >-
        The learning rate η scales each update: w gains η·y·x, and b gains η·y. With η = 1 our three
        points took 7 updates, and ended at w = (1, 1) and b = -3. Books usually ask for 0 < η ≤ 1.
        Let us see what a smaller one does.
      zh: >-
        学习率 η 决定每次更新的幅度：w 加上 η·y·x，b 加上 η·y。η = 1 时，这三个点需要更新 7 次，最后
        w = (1, 1)，b = -3。教材通常要求 0 < η ≤ 1。我们来看看取小一些会怎样。
    at: end
    show: updates
    expect: {alpha: [2, 0, 5]}

  - say:
      en: >-
        With η = 0.5, the first update on x1 gives w = 0.5·(3, 3) = (1.5, 1.5) and b = 0.5. Make the
        second update.
      zh: >-
        η = 0.5 时，用 x1 做第一次更新，得到 w = 0.5·(3, 3) = (1.5, 1.5)，b = 0.5。请做第二次更新。
    rule: {eta: 0.5}
    at: 1
    ask: update
    hint:
      en: η multiplies both changes, the one to w and the one to b.
      zh: w 的变化量和 b 的变化量都要乘以 η。
    expect: {updates: 7, picks: [1, 3, 3, 3, 1, 3, 3], w: [0.5, 0.5], b: -1.5}

  - say:
      en: 'Predict: η = 1 needed 7 updates. How many will η = 0.5 need?'
      zh: 猜一猜：η = 1 需要更新 7 次，η = 0.5 需要多少次？
    at: 2
    ask: choice
    choices:
      - text:
          en: About 14, since each step is half as long
          zh: 大约 14 次，因为每步只有一半长
        reason:
          en: The steps are halved, but so is everything that they must undo.
          zh: 步长是减半了，可是需要纠正的量也减半了。
      - text:
          en: Exactly 7
          zh: 正好 7 次
        right: true
        reason:
          en: >-
            w and b are halved, so each score is halved and keeps its sign. The same points are
            wrong.
          zh: w 和 b 都减半，得分也减半而符号不变，所以误分类点完全相同。
      - text:
          en: Fewer, since small steps do not overshoot
          zh: 更少，因为步子小不会走过头
        reason:
          en: 'Compare w and b with the run for η = 1: (3, 3), 1 and then (2, 2), 0.'
          zh: 与 η = 1 时的 w 和 b 比一比：先是 (3, 3)、1，然后是 (2, 2)、0。

  - say:
      en: >-
        The run ends at w = (0.5, 0.5) and b = -1.5. Multiply 0.5x(1) + 0.5x(2) - 1.5 = 0 by 2, and
        you have the old line. From a start at zero, η changes only the scale of the numbers, and
        never the line or the count of updates.
      zh: >-
        最后得到 w = (0.5, 0.5)，b = -1.5。把 0.5x(1) + 0.5x(2) - 1.5 = 0 两边乘以 2，就是原来那条直
        线。从零出发时，η 只改变数值的大小，不会改变直线，也不会改变更新次数。
    at: end
    show: plot

  - say:
      en: In the dual form, η = 1 ended with α = (2, 0, 5). What does η = 0.5 give?
      zh: 在对偶形式中，η = 1 时最后 α = (2, 0, 5)。η = 0.5 时呢？
    expect: {alpha: [1, 0, 2.5]}
    ask: choice
    choices:
      - text: α = (1, 0, 2.5)
        right: true
        reason:
          en: α is η times the count of updates, and the counts are the same.
          zh: α 等于 η 乘以更新次数，而更新次数没有变。
      - text: α = (2, 0, 5)
        reason:
          en: Those are the counts of updates. Each update adds η to α, not 1.
          zh: 那是更新的次数。每次更新给 α 加的是 η，而不是 1。
      - text: α = (4, 0, 10)
        reason:
          en: There are no more updates than before, and each adds less.
          zh: 更新次数并没有变多，而且每次加得更少。

  - say:
      en: >-
        Now start from a poor guess, w = (-2, 1), in place of zero. This start is not scaled by η,
        so the updates have to outweigh it. With η = 1 that takes 10 updates.
      zh: >-
        现在不从零出发，而从一个不好的初值 w = (-2, 1) 出发。初值不会随 η 缩放，所以要靠更新把它扳过
        来。η = 1 时需要更新 10 次。
    rule: {eta: 1, w0: [-2, 1]}
    at: end
    show: updates
    expect: {updates: 10}

  - say:
      en: 'Predict again: from w = (-2, 1), what will η = 0.1 do?'
      zh: 再猜一猜：从 w = (-2, 1) 出发，η = 0.1 会怎样？
    ask: choice
    choices:
      - text:
          en: Make the same 10 updates
          zh: 还是同样的 10 次更新
        reason:
          en: That needs all of w to shrink tenfold, but the start stays as it is.
          zh: 那需要整个 w 都缩小到十分之一，可初值并没有变。
      - text:
          en: Never converge
          zh: 永远不收敛
        reason:
          en: On points that a line can separate, the run ends for every η above 0.
          zh: 只要数据线性可分，任何大于 0 的 η 都能使算法结束。
      - text:
          en: Take another path, probably a longer one
          zh: 走另一条路，而且多半更长
        right: true
        reason:
          en: Small steps need longer to undo a poor start. Turn the page to see.
          zh: 步子小，纠正不好的初值就更费时。翻页看看。

  - say:
      en: >-
        It takes 22 updates, and ends at another line. So η matters only in relation to the start:
        small steps trust it, and large steps soon forget it. Press s and try eta = 10.
      zh: >-
        结果更新了 22 次，得到的直线也不同。可见 η 的作用是相对于初值而言的：步子小，初值的影响就
        大；步子大，初值很快就被淹没。按 s，试试 eta = 10。
    rule: {eta: 0.1}
    at: end
    show: updates
    expect: {updates: 22}

  - say:
      en: A fresh problem, from zero, with η = 0.5. Remember η in both w and b.
      zh: 一道新题，从零出发，η = 0.5。别忘了 w 和 b 的更新都要乘以 η。
    rule: {eta: 0.5, w0: 0}
    fresh: true
    ask: run
    hint:
      en: Add half of y·x to w, and half of y to b.
      zh: w 加上 y·x 的一半，b 加上 y 的一半。
expect: {updates: 7, w: [1, 1], b: -3}
