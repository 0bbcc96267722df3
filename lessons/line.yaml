format: 1
title:
  en: A line that decides
  zh: 用一条直线来分类
summary:
  en: 'Score, sign and boundary: how a perceptron tells two classes apart.'
  zh: 得分、符号与分离超平面：感知机怎样区分两个类别。
points:
  - {x: [3, 2], y: +1}
  - {x: [1, 1], y: -1}
rule: {w0: [2, 1], b0: -6}
pages:
  - say:
      en: >-
        A perceptron sorts things into two classes. For now, look only at the plot. Each point is a
        student: x(1) is hours of practice and x(2) is hours of reading. The + passed the test, and
        the o failed. We will come to the line and the other panes. Press Enter for the next page,
        and N to go back.
      zh: >-
        感知机把事物分成两类。现在只看图就好。每个点是一名学生：x(1) 是做题的小时数，x(2) 是看书的小
        时数。画成 + 的通过了测验，画成 o 的没有通过。直线和其他窗格以后再讲。按 Enter 看下一页，按
        N 回到上一页。
    show: plot

  - say:
      en: >-
        The points are named x1, x2, and so on. The two numbers that place a point are its features,
        x(1) and x(2). Its class is its label y, which is +1 or -1. In the Points pane, x1 = (3, 2)
        has y = +1, and x2 = (1, 1) has y = -1. (Algorithm and Updates can wait for the next
        lesson.)
      zh: >-
        各点依次记作 x1、x2 等。确定一个点位置的两个数叫作特征，记作 x(1) 和 x(2)。点的类别叫作标记
        y，取 +1 或 -1。左侧表中 x1 = (3, 2) 的 y = +1，x2 = (1, 1) 的 y = -1。（算法和更新两个窗格
        留到下一课再看。）
    show: gram

  - say:
      en: >-
        To guess a label, the perceptron gives the point a score. It multiplies each feature by a
        weight, adds these up, and adds a bias b. With the weights w = (2, 1) and b = -6, the score
        of x1 = (3, 2) is w·x + b = 2·3 + 1·2 - 6 = 2.
      zh: >-
        为了猜出标记，感知机先给点打分：每个特征乘以各自的权值，加起来，再加上偏置 b。取权值向量 w =
        (2, 1)，b = -6，则 x1 = (3, 2) 的得分是 w·x + b = 2·3 + 1·2 - 6 = 2。
    show: gram

  - say:
      en: >-
        Your turn. Here is a new student, x3 = (4, 1). With the same w = (2, 1) and b = -6, what is
        the score? Type it and press Enter.
      zh: >-
        轮到你了。来了一名新学生 x3 = (4, 1)。仍取 w = (2, 1)，b = -6，得分是多少？输入答案后按
        Enter。
    points:
      - {x: [3, 2], y: +1}
      - {x: [1, 1], y: -1}
      - {x: [4, 1], y: +1}
    ask: score
    point: 3
    hint:
      en: Multiply the first feature by 2 and the second by 1, add them, then add b.
      zh: 第一个特征乘 2，第二个特征乘 1，相加后再加上 b。

  - say:
      en: >-
        Only the sign of the score decides: above 0 the guess is +1, and below 0 it is -1. That is
        the whole model, f(x) = sign(w·x + b). So far it is right every time: x1 and x3 score above
        0, and x2 below.
      zh: >-
        起决定作用的只是得分的符号：大于 0 就猜 +1，小于 0 就猜 -1。这就是整个感知机模型：f(x) =
        sign(w·x + b)。到目前为止它都猜对了：x1 和 x3 的得分大于 0，x2 的小于 0。
    show: gram
    expect: {updates: 0}

  - say:
      en: With w = (2, 1) and b = -6, what does it guess for a student at (1, 3)?
      zh: w = (2, 1)，b = -6 时，它对位于 (1, 3) 的学生会猜什么？
    ask: choice
    choices:
      - text:
          en: +1, a pass
          zh: +1，通过
        reason:
          en: 2·1 + 1·3 is above 0, but the score includes the bias too.
          zh: 2·1 + 1·3 确实大于 0，但得分还要加上偏置。
      - text:
          en: '-1, a fail'
          zh: '-1，不通过'
        right: true
        reason:
          en: The score is 2·1 + 1·3 - 6 = -1, which is below 0.
          zh: 得分是 2·1 + 1·3 - 6 = -1，小于 0。
      - text:
          en: It cannot guess without the label
          zh: 不知道标记就没法猜
        reason:
          en: A guess uses only the features. The label tells us later if it was right.
          zh: 猜测只用到特征。标记只是事后用来判断猜得对不对。

  - say:
      en: >-
        Between the two guesses lie the points that score exactly 0. They form the line in the plot,
        2x(1) + x(2) - 6 = 0, called the boundary. To draw it, find two points on it: (3, 0) and (2,
        2) will do. The weights w point across it, to the side where the guess is +1.
      zh: >-
        两种猜测的交界处，是得分恰好为 0 的点。它们构成图中的直线 2x(1) + x(2) - 6 = 0，叫作分离超平
        面（也叫分界线）。找出线上两点就能画出它，如 (3, 0) 和 (2, 2)。w 是它的法向量，指向猜 +1 的
        一侧。
    show: plot

  - say:
      en: Suppose we keep w = (2, 1), and change b from -6 to -4. What happens to the line?
      zh: 假如保持 w = (2, 1) 不变，把 b 从 -6 改成 -4，直线会怎样？
    show: plot
    ask: choice
    choices:
      - text:
          en: It turns about the origin
          zh: 绕原点转动
        reason:
          en: The line's direction comes from w alone, and w has not changed.
          zh: 直线的方向只由 w 决定，而 w 没有变。
      - text:
          en: It slides away from the origin
          zh: 平移，远离原点
        reason:
          en: 'Find where it meets the x(1) axis: solve 2x(1) + b = 0 for each b.'
          zh: 看它与 x(1) 轴的交点：对两个 b 分别解 2x(1) + b = 0。
      - text:
          en: It slides toward the origin
          zh: 平移，靠近原点
        right: true
        reason:
          en: Every score rises by 2, so the + side grows. w turns the line; b slides it.
          zh: 每个得分都增加 2，正的一侧随之扩大。w 使直线转动，b 使直线平移。

  - say:
      en: >-
        Back to w = (2, 1) and b = -6. A fourth student, x4 = (2, 5), failed the test, so y = -1.
        What is the score of x4?
      zh: >-
        回到 w = (2, 1)，b = -6。第四名学生 x4 = (2, 5) 没有通过测验，所以 y = -1。x4 的得分是多少？
    points:
      - {x: [3, 2], y: +1}
      - {x: [1, 1], y: -1}
      - {x: [4, 1], y: +1}
      - {x: [2, 5], y: -1}
    ask: score
    point: 4
    hint:
      en: The score is w·x + b. The label plays no part in it.
      zh: 得分是 w·x + b，与标记无关。

  - say:
      en: >-
        The score 3 says pass, but x4 failed: it is misclassified, and the plot marks it with !. One
        test covers both classes. Multiply the score by the label: if y·(w·x + b) ≤ 0, the point is
        misclassified. For x4 that is (-1)·3 = -3.
      zh: >-
        得分 3 意味着通过，可 x4 并没有通过：它是误分类点，图中用 ! 标出。两个类别可以用同一个条件来
        判断：把得分乘以标记，若 y·(w·x + b) ≤ 0，该点就是误分类点。对 x4 来说是 (-1)·3 = -3。
    show: plot

  - say:
      en: By the test y·(w·x + b) ≤ 0, which of the points below is misclassified?
      zh: 按条件 y·(w·x + b) ≤ 0，下面哪个点是误分类点？
    ask: choice
    choices:
      - text:
          en: y = -1, with a score of -4
          zh: y = -1，得分为 -4
        reason:
          en: (-1)·(-4) = 4 is above 0. A negative score is right for a negative point.
          zh: (-1)·(-4) = 4，大于 0。负实例点的得分本来就该是负的。
      - text:
          en: y = +1, with a score of 0
          zh: y = +1，得分为 0
        right: true
        reason:
          en: A point on the line is on neither side, so the test counts it as a mistake.
          zh: 落在直线上的点不属于任何一侧，所以算作误分类。
      - text:
          en: y = +1, with a score of 0.1
          zh: y = +1，得分为 0.1
        reason:
          en: It is close to the line, but on the right side. Only the sign matters.
          zh: 它离直线很近，但在正确的一侧。只有符号才重要。

  - say:
      en: >-
        Now new points and a new line: w = (1, -2) and b = 1. Work out the scores, and find the one
        point that is misclassified.
      zh: 现在换一组点和一条直线：w = (1, -2)，b = 1。算出各点的得分，找出唯一的误分类点。
    points:
      - {x: [4, 1], y: +1}
      - {x: [1, 3], y: -1}
      - {x: [3, 3], y: +1}
      - {x: [0, 2], y: -1}
    rule: {w0: [1, -2], b0: 1}
    ask: pick
    hint:
      en: For each point, compare the sign of x(1) - 2x(2) + 1 with its label.
      zh: 对每个点，比较 x(1) - 2x(2) + 1 的符号与它的标记。
    expect: {picks: [3, 4, 2, 3, 2]}

  - say:
      en: >-
        You can now score a point, read the line and spot a mistake. So far someone gave us w and b.
        In the next lesson the perceptron finds them by itself, by learning from its mistakes.
      zh: >-
        现在你会算得分、看直线、找误分类点了。到目前为止，w 和 b 都是别人给的。下一课，感知机将从错
        误中学习，自己把它们找出来。
expect: {status: converged, updates: 0}
