format: 1
title:
  en: A hundred random points
  zh: 一百个随机点
summary:
  en: Learn a hidden line from its examples, with and without shuffling.
  zh: 从样本中学出一条隐藏的直线，并比较打乱顺序前后的差别。
generate: {size: 100, dimensions: 2, range: 1000}
rule: {zero: positive, order: restart, seed: 1}
pages:
  - say:
      en: >-
        Now an experiment. The computer chose a secret line, the target f, drawn ~. It made 100
        points with whole coordinates from -1000 to 1000, and labelled each by its side of f. The
        perceptron sees only the points and labels. What it learns was f in earlier lessons; here it
        is called g.
      zh: >-
        现在来做个实验。计算机先选定一条秘密的直线，叫作目标函数 f，图中用 ~ 画出；再随机生成 100 个
        点，坐标是 -1000 到 1000 之间的整数，并按它们在 f 的哪一侧给出标记。感知机只能看到点和标记。
        它学到的模型在前几课记作 f，这里改叫 g。
    show: plot

  - say:
      en: 'Before we start: can we be sure that some line separates these 100 points?'
      zh: 开始之前先想一想：能肯定存在一条直线把这 100 个点分开吗？
    ask: choice
    choices:
      - text:
          en: No, since the points are random
          zh: 不能，因为点是随机的
        reason:
          en: The places are random, but the labels are not. Where did they come from?
          zh: 位置是随机的，标记却不是。标记是怎么来的？
      - text:
          en: Yes, f itself does
          zh: 能，f 本身就是
        right: true
        reason:
          en: The labels came from a line. Such data is called linearly separable.
          zh: 标记本来就是由一条直线给出的。这样的数据集叫作线性可分的。
      - text:
          en: Only if each class has 50 points
          zh: 只有两类各 50 个点时才能
        reason:
          en: The sizes of the classes do not matter, only where their points lie.
          zh: 每类有多少个点并不重要，重要的是点的位置。

  - say:
      en: >-
        Here a score of 0 predicts +1, and we test from x1 again after each update. At the start x1
        = (-589, 20) scores 0, but its label is -1. So w = (589, -20) and b = -1. That one update
        already gets all but 7 of the points right.
      zh: >-
        这里规定得分为 0 时预测 +1，每次更新后从 x1 起重新检查。开始时 x1 = (-589, 20) 的得分是 0，
        标记却是 -1，于是 w = (589, -20)，b = -1。只更新这一次，就只剩 7 个误分类点了。
    at: 1
    show: plot

  - say:
      en: >-
        The first of those 7 is x7 = (-70, 809), with y = +1. The numbers are larger, but the rule
        is the same. Make the update on x7.
      zh: 这 7 个点中的第一个是 x7 = (-70, 809)，y = +1。数变大了，规则还是一样。请用 x7 做更新。
    at: 1
    ask: update
    hint:
      en: Add y·x7 to w = (589, -20), and y to b = -1.
      zh: 给 w = (589, -20) 加上 y·x7，给 b = -1 加上 y。

  - say:
      en: >-
        Now 23 points are wrong, where there were 7. An update looks at one point only, and may harm
        the rest. Press u for each further update, or p to play, and watch g swing to and fro about
        f. Press z to enlarge the plot, and z again to come back.
      zh: >-
        误分类点从 7 个变成了 23 个。一次更新只顾一个点，可能连累别的点。按 u 逐次更新，或按 p 播
        放，看 g 怎样在 f 两边来回摆动。按 z 放大图形，再按一次还原。
    at: 2
    show: plot

  - say:
      en: >-
        After 12 updates no point is misclassified, and at this scale g covers f in the plot. Is g
        now the same line as f?
      zh: 更新 12 次后，没有误分类点了，按图中的比例，g 盖住了 f。现在 g 和 f 是同一条直线吗？
    at: end
    show: plot
    ask: choice
    choices:
      - text:
          en: Yes, or some point would be wrong
          zh: 是，否则总会有点被分错
        reason:
          en: Only if a point happened to lie in the gap between the two lines.
          zh: 只有恰好有点落在两条直线之间的缝隙里，才会被分错。
      - text:
          en: No, but they agree on all 100 points
          zh: 不是，但它们在这 100 个点上的结论相同
        right: true
        reason:
          en: >-
            A new point in the thin gap between them would be misclassified. More data narrows the
            gap.
          zh: 新的点若落在两线之间的窄缝里，就会被分错。数据越多，缝隙越窄。
      - text:
          en: No, but more epochs would bring g to f
          zh: 不是，但多算几轮 g 就会变成 f
        reason:
          en: With no mistake there is no update, so g will never move again.
          zh: 没有误分类就没有更新，g 不会再动了。

  - say:
      en: >-
        A friend's program goes back to x2 after each update, and never to x1. It stops with no
        complaint. What can you say of its line?
      zh: 朋友写的程序在每次更新后回到 x2，从不回到 x1。程序正常结束了。它得到的直线怎么样？
    ask: choice
    choices:
      - text:
          en: It may misclassify x1
          zh: 可能把 x1 分错
        right: true
        reason:
          en: Any update can spoil any point, so the last scan must test them all.
          zh: 任何一次更新都可能弄错任何一个点，所以最后一遍必须检查所有的点。
      - text:
          en: It is right, since x1 was tested at the start
          zh: 没问题，因为一开始检查过 x1
        reason:
          en: That test was of an older w and b.
          zh: 那次检查用的是旧的 w 和 b。
      - text:
          en: It must misclassify x1
          zh: 一定把 x1 分错
        reason:
          en: It may be lucky. The trouble is that the program does not know.
          zh: 也可能碰巧分对。问题在于程序并不知道。

  - say:
      en: >-
        Here are the same points, shuffled afresh before each epoch. This run takes 59 updates and
        ends at another line. Shuffling is not always slower, or faster: the count is a matter of
        luck. What never changes is that the run ends.
      zh: >-
        还是这些点，但每一轮开始前都重新打乱顺序。这次更新了 59 次，得到另一条直线。打乱顺序不一定更
        慢，也不一定更快，次数多少要看运气。不变的是算法总会结束。
    rule: {order: reshuffle}
    at: end
    show: updates
    expect: {status: converged, updates: 59}

  - say:
      en: >-
        Another seed gives a new target and new points. Press p to play, and s to try other seeds.
        To repeat the experiment many times, run "ptutor trials random --runs 1000" in a shell. The
        next lesson shows why every such run must end.
      zh: >-
        换一个随机种子，就有新的目标函数和新的点。按 p 播放，按 s 可以试试别的种子（seed）。想大量重
        复这个实验，可以在命令行运行 ptutor trials random --runs 1000。下一课将说明为什么这样的运行
        一定会结束。
    rule: {seed: 2}
    at: 0
    show: plot
expect:
  status: converged
  updates: 12
  picks: [1, 7, 3, 7, 3, 7, 3, 7, 33, 7, 66, 3]
  w: [1787, 421]
  b: 0
