format: 1
title:
  en: 'Learning from mistakes: the primal form'
  zh: 从错误中学习：原始形式
summary:
  en: The learning rule, one update at a time, on three points.
  zh: 在三个点上，一步一步地学会感知机学习算法。
points:
  - {x: [3, 3], y: +1}
  - {x: [4, 3], y: +1}
  - {x: [1, 1], y: -1}
rule: {form: primal, order: restart}
pages:
  - say:
      en: >-
        Here are two positive points, x1 = (3, 3) and x2 = (4, 3), and a negative one, x3 = (1, 1).
        We want weights w and a bias b that make the score w·x + b positive on each + and negative
        on the o. Enter turns the page, and N turns back.
      zh: >-
        这里有两个正实例点 x1 = (3, 3)、x2 = (4, 3)，和一个负实例点 x3 = (1, 1)。我们要找权值向量 w
        和偏置 b，让每个点的得分 w·x + b 符号正确：在每个 + 上为正，在 o 上为负。按 Enter 翻页，按 N
        往回翻。
    show: plot

  - say:
      en: >-
        The algorithm has four lines. Start from w = 0 and b = 0. Pick a point. If it is
        misclassified, y·(w·x + b) ≤ 0, update: add η·y·x to w, and η·y to b. Repeat until no point
        is wrong. The learning rate η is the size of the step; here it is 1.
      zh: >-
        算法只有四步：从 w = 0，b = 0 开始；选取一个点；若它被误分类，即 y·(w·x + b) ≤ 0，就更新：w
        加上 η·y·x，b 加上 η·y；重复，直到没有误分类点。学习率 η 是每一步的步长，这里取 1。
    show: algorithm

  - say:
      en: >-
        Watch the first update. With w = 0 every score was 0, which counts as a mistake, so x1 was
        wrong. Its label is +1, so we add it: w = (0, 0) + (3, 3) = (3, 3), and b = 0 + 1 = 1. Press
        b to go back through the lines, and Space to go forward.
      zh: >-
        先看第一次更新。更新前 w = 0，所有得分都是 0，算作误分类，所以 x1 是误分类点。它的标记
        是 +1，于是把它加上：w = (0, 0) + (3, 3) = (3, 3)，b = 0 + 1 = 1。按 b 逐行后退，按空格键逐
        行前进。
    at: 1
    show: working

  - say:
      en: >-
        After each update we test again from x1. Look at the scores: x1 and x2 are above 0, as they
        should be. But x3 scores 3·1 + 3·1 + 1 = 7, and its label is -1. So it is still
        misclassified, and is marked with !.
      zh: >-
        每次更新后，都从 x1 起重新检查。看看得分：x1 和 x2 都大于 0，分类正确。但 x3 的得分是 3·1 +
        3·1 + 1 = 7，标记却是 -1，所以它仍是误分类点，用 ! 标出。
    at: 1
    show: gram

  - say:
      en: >-
        With y = -1 the rule subtracts the point: w = (3, 3) - (1, 1) = (2, 2), and b = 1 - 1 = 0.
        Did that help? Work out the new score of x3.
      zh: >-
        y = -1 时，规则是减去这个点：w = (3, 3) - (1, 1) = (2, 2)，b = 1 - 1 = 0。有效果吗？请算出
        x3 的新得分。
    at: 2
    ask: score
    point: 3
    hint:
      en: Multiply w and x3 feature by feature, add the products, then add b.
      zh: 把 w 和 x3 的对应分量相乘，加起来，再加上 b。

  - say:
      en: >-
        The line moved (the old one is dotted), and the score fell from 7 to 4. What does an update
        always do for the point that caused it?
      zh: 直线移动了（虚线是原来的位置），得分从 7 降到 4。对引起更新的那个点，更新总能做到什么？
    at: 2
    ask: choice
    choices:
      - text:
          en: It puts the point on the right side
          zh: 使它落到正确的一侧
        reason:
          en: 'Look at x3: a score of 4 is still the wrong sign for y = -1.'
          zh: 看看 x3：对 y = -1 来说，得分 4 的符号仍然不对。
      - text:
          en: It moves the point's score in the right direction
          zh: 使它的得分朝正确的方向变化
        right: true
        reason:
          en: >-
            The score changes by η·y·(x·x + 1), which has the sign of y. It may take several pushes.
          zh: 得分的变化量是 η·y·(x·x + 1)，与 y 同号。只是可能要推好几次才够。
      - text:
          en: It moves the point itself
          zh: 移动这个点本身
        reason:
          en: The data never changes. Only w and b do, and with them the line.
          zh: 数据从不改变。变的只有 w 和 b，以及它们决定的直线。

  - say:
      en: Your turn. From w = (2, 2) and b = 0, x3 is still wrong. Make the next update.
      zh: 轮到你了。现在 w = (2, 2)，b = 0，x3 仍被误分类。请做下一次更新。
    at: 2
    ask: update
    hint:
      en: Add y·x to w, and y to b. The label of x3 is -1.
      zh: w 加上 y·x，b 加上 y。x3 的标记是 -1。

  - say:
      en: >-
        One more update on x3 gives w = (0, 0) and b = -2, so there is no line at all, but x3 is
        right at last. Has the run ended? If not, pick a misclassified point.
      zh: >-
        再用 x3 更新一次，w = (0, 0)，b = -2，连直线都没有了，不过 x3 终于分对了。算法结束了吗？如果
        没有，请选出一个误分类点。
    at: 4
    ask: pick
    hint:
      en: With w = 0, every point has the same score. Which labels disagree with it?
      zh: w = 0 时，所有点的得分都相同。哪些点的标记与它不符？

  - say:
      en: >-
        Mending one point broke two others: x1 and x2 both scored -2. Either was a fair pick. We
        took the first, x1, which gave w = (3, 3) and b = -1. This w is the same as after update 1,
        but b is lower, so we have gained ground.
      zh: >-
        改对了一个点，却弄错了另外两个：刚才 x1 和 x2 的得分都是 -2，选哪个都可以。我们取了靠前
        的 x1，得到 w = (3, 3)，b = -1。w 与第 1 次更新后相同，但 b 变小了，所以并没有白忙。
    at: 5
    show: updates

  - say:
      en: >-
        Finish the run yourself. Keep updating until no point is misclassified, and then say that it
        has ended.
      zh: 请自己算完：不断更新，直到没有误分类点，然后宣布结束。
    at: 5
    ask: run
    hint:
      en: After each update, test all three points again.
      zh: 每次更新后，把三个点都重新检查一遍。

  - say:
      en: >-
        After 7 updates the scores are 3, 4 and -1, and each agrees with its label: the run has
        converged. The model is f(x) = sign(x(1) + x(2) - 3). To watch it all again, press g for the
        start and p to play.
      zh: >-
        经过 7 次更新，三个得分是 3、4 和 -1，都与标记同号：算法收敛了。感知机模型是 f(x) =
        sign(x(1) + x(2) - 3)。想从头再看一遍，按 g 回到开头，再按 p 播放。
    at: end
    show: plot

  - say:
      en: >-
        Here is a fresh problem, as an exam would set it. Start from w = 0 and b = 0, and work it to
        the end.
      zh: 这是一道新题，和考试题一样。从 w = 0，b = 0 开始，一直算到结束。
    fresh: true
    ask: run
    hint:
      en: Find a point with y·(w·x + b) ≤ 0. Add η·y·x to w and η·y to b. Repeat.
      zh: 找一个满足 y·(w·x + b) ≤ 0 的点，w 加上 η·y·x，b 加上 η·y，如此重复。
expect: {status: converged, updates: 7, picks: [1, 3, 3, 3, 1, 3, 3], w: [1, 1], b: -3}
