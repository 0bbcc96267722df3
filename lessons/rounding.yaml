format: 1
title:
  en: Why your program disagrees
  zh: 为什么程序和手算不一致
summary:
  en: How rounding in a computer can send a run down another path.
  zh: 计算机的舍入误差怎样使学习过程走上另一条路。
points:
  - {x: [0, 0], y: -1}
  - {x: [0, 1], y: -1}
  - {x: [1, 0], y: -1}
  - {x: [1, 1], y: +1}
rule: {eta: 0.1, order: cyclic}
pages:
  - say:
      en: >-
        Here is AND with η = 0.1, where a score of 0 is a mistake. On paper it takes 18 updates and
        ends at w = (0.3, 0.2) and b = -0.4. Write the same loop in Python or C, and it stops after
        8. Neither of you has slipped. Let us find where you part.
      zh: >-
        这是与门，η = 0.1，得分为 0 算作误分类。手算需要更新 18 次，最后 w = (0.3, 0.2)，b = -0.4。
        用 Python 或 C 写出同样的循环，却只更新 8 次就停了。你和程序都没有算错。我们来找找分歧出在哪
        里。
    at: end
    show: updates
    expect: {picks: [1, 4, 1, 2, 4, 2, 3, 4, 3, 4, 2, 4, 2, 3, 4, 3, 4, 2]}

  - say:
      en: >-
        First on paper. After update 8, w = (0.2, 0.1) and b = -0.2. What is the score of x3 = (1,
        0)?
      zh: 先手算。第 8 次更新后，w = (0.2, 0.1)，b = -0.2。x3 = (1, 0) 的得分是多少？
    at: 8
    ask: score
    point: 3
    hint:
      en: Only the first weight and the bias count for this point.
      zh: 对这个点，只有第一个权值和偏置起作用。

  - say:
      en: >-
        Exactly 0: x3 is on the line, so it is a mistake, and the run goes on. But a program stores
        numbers in binary, where 0.1 never ends, just as 1/3 never ends in decimal. It keeps about
        16 digits, and rounds after every sum.
      zh: >-
        恰好是 0：x3 在直线上，算作误分类，算法要继续。可是程序用二进制存储数，而 0.1 在二进制中是无
        限小数，就像 1/3 在十进制中一样。程序只保留约 16 位有效数字，每做一次加法都要舍入。
    at: 8
    point: 3
    show: plot

  - say:
      en: >-
        This is the program's run, in floating point. At update 7, b = -0.2 - 0.1 comes out as
        -0.30000000000000004. Update 8 adds 0.1 back, but the error stays: b = -0.20000000000000004.
        The Working pane shows every digit.
      zh: >-
        这是程序用浮点数运行的过程。第 7 次更新时，b = -0.2 - 0.1 算成了 -0.30000000000000004。第 8
        次更新加回 0.1，误差却留了下来：b = -0.20000000000000004。计算过程里显示了全部数位。
    rule: {arithmetic: float}
    at: 8
    show: working
    expect: {status: converged, updates: 8, w: [0.2, 0.1], b: -0.20000000000000004}

  - say:
      en: >-
        So the program scores x3 as 0.2 - 0.20000000000000004, and its label is -1. Why does so
        small an error matter?
      zh: >-
        于是程序算出 x3 的得分是 0.2 - 0.20000000000000004，而它的标记是 -1。这么小的误差为什么会有
        影响？
    ask: choice
    choices:
      - text:
          en: It grows with each update until it is large
          zh: 它随每次更新不断增大，最后变得很大
        reason:
          en: It is still in the 17th decimal place. What does the algorithm ask of a score?
          zh: 它仍然只在小数点后第 17 位。算法关心的是得分的什么？
      - text:
          en: It turns a 0 into a negative score, so x3 passes
          zh: 它使 0 变成了负数，x3 就算分对了
        right: true
        reason:
          en: Only the sign counts, and at 0 the least error decides it. The program stops here.
          zh: 起作用的只有符号，而在 0 处再小的误差也能决定符号。程序就此停止。
      - text:
          en: It makes the score positive, so x3 fails
          zh: 它使得分变成了正数，x3 就分错了
        reason:
          en: Which of the two numbers is larger?
          zh: 这两个数哪个更大？

  - say:
      en: >-
        The program reports success, with x3 all but on its line. Small exercises are full of such
        ties, so this happens often. With real measurements a score is seldom exactly 0, and
        rounding seldom matters.
      zh: >-
        程序报告成功，可 x3 几乎就在它的直线上。小型习题里得分恰好为 0 的情况很多，所以这种事经常发
        生。对真实的测量数据，得分很少恰好为 0，舍入误差也就很少有影响。
    at: end
    show: plot

  - say:
      en: >-
        You want a program's numbers to be exactly those on paper. On these whole-number points,
        which η causes no rounding at all?
      zh: 你想让程序的数值与手算完全一致。对这些整数坐标的点，η 取多少才完全没有舍入？
    ask: choice
    choices:
      - text: 0.01
        reason:
          en: A hundredth never ends in binary either. Small is not the same as exact.
          zh: 0.01 在二进制中同样是无限小数。小并不等于精确。
      - text: 0.3
        reason:
          en: Three tenths never ends in binary either.
          zh: 0.3 在二进制中同样是无限小数。
      - text: 0.5
        right: true
        reason:
          en: >-
            Halves, quarters and whole numbers are exact in binary. And from zero, η changes only
            the scale.
          zh: 二分之一、四分之一和整数在二进制中都是精确的。而从零出发时，η 只改变数值的大小。

  - say:
      en: >-
        With η = 0.5, floating point makes the same 18 updates as paper. ptutor itself works in
        exact fractions, unless you set arithmetic to float to see what your program sees.
      zh: >-
        η = 0.5 时，浮点运算与手算一样，也是那 18 次更新。ptutor 自己用精确的分数计算，除非你把
        arithmetic 设为 float，来看看你的程序会得到什么。
    rule: {eta: 0.5}
    at: end
    show: updates
    expect:
      updates: 18
      picks: [1, 4, 1, 2, 4, 2, 3, 4, 3, 4, 2, 4, 2, 3, 4, 3, 4, 2]
      w: [1.5, 1]
      b: -2

  - say:
      en: >-
        One last problem, on paper, with η = 0.1. That ends the course. For more practice run
        "ptutor drill", and to have your homework marked, "ptutor check".
      zh: >-
        最后一道题，请手算，η = 0.1。课程到此结束。想多练习，请运行 ptutor drill；想批改自己的作业，
        请运行 ptutor check。
    rule: {eta: 0.1, arithmetic: exact}
    fresh: true
    ask: run
    hint:
      en: Work as if η were 1, and divide each w and b by 10.
      zh: 先当作 η = 1 来算，再把每个 w 和 b 除以 10。
expect: {status: converged, updates: 18, w: [0.3, 0.2], b: -0.4}
