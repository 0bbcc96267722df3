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
    show: updates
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
        You want a program to follow the paper run exactly, on these whole-number points. Which η is
        safe?
      zh: 对这些整数坐标的点，你想让程序与手算的过程完全一致。η 取多少才保险？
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
    expect: {updates: 18, w: [1.5, 1], b: -2}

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
    #####: line 1
    ─: Algorithm, primal form ───┬─ Plot ───
    ask: choice
    choices:
      - text: '>1 w = w0, b = -6                     │    │x(2)                ╲      positive'
      - text: 2 pick a point (xi, yi)              │  2 ┤                     ╲       + x1
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                      ╲'
      - text: w += η yi xi, b += η yi          │1.5 ┤                       ╲
      - text: 4 go to 2 until no point is wrong    │    │                        ╲
    ─: Points ───┤  1 ┤             o x2        ╲
      - text: x(1)  x(2)   y  score            │    │                          ╲
      - text: x1     3     2  +1      2            │0.5 ┤                           ╲
      - text: x2     1     1  -1     -3            │    │                            ╲
    ─: Updates ───┤  0 ┤                             ╲
      - text: k  point       w   b                 │    │ negative                     ╲
    >: 0         (2, 1)  -6                 │    └───┬───┬───┬───┬ x(1)
      - text: │          0       1       2       3
      - text: │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (2, 1) and b = -6.
    ─: Lesson: 用一条直线来分类 ─── page 1/13 ─
      - text: 感知机把事物分成两类。图中每个点是一名学生：x(1) 是做题的小时数，x(2) 是看书的
      - text: 小时数。画成 + 的通过了测验，画成 o 的没有通过。按 Enter 看下一页，按 N 回到上
      - text: 一页。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: line 2
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -6                     │    │x(2)                ╲      positive'
      - text: 2 pick a point (xi, yi)              │  2 ┤                     ╲       + x1
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                      ╲'
      - text: w += η yi xi, b += η yi          │1.5 ┤                       ╲
      - text: 4 go to 2 until no point is wrong    │    │                        ╲
    ─: Points ───┤  1 ┤             o x2        ╲
      - text: x(1)  x(2)   y  score            │    │                          ╲
      - text: x1     3     2  +1      2            │0.5 ┤                           ╲
      - text: x2     1     1  -1     -3            │    │                            ╲
    ─: Updates ───┤  0 ┤                             ╲
      - text: k  point       w   b                 │    │ negative                     ╲
    >: 0         (2, 1)  -6                 │    └───┬───┬───┬───┬ x(1)
      - text: │          0       1       2       3
      - text: │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (2, 1) and b = -6.
    ─: Lesson: 用一条直线来分类 ─── page 2/13 ─
      - text: 各点依次记作 x1、x2 等。确定一个点位置的两个数叫作特征，记作 x(1) 和 x(2)。点
      - text: 的类别叫作标记 y，取 +1 或 -1。左侧表中 x1 = (3, 2) 的 y = +1，x2 = (1, 1) 的
      - text: y = -1。（算法和更新两个窗格留到下一课再看。）
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: line 3
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -6                     │    │x(2)                ╲      positive'
      - text: 2 pick a point (xi, yi)              │  2 ┤                     ╲       + x1
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                      ╲'
      - text: w += η yi xi, b += η yi          │1.5 ┤                       ╲
      - text: 4 go to 2 until no point is wrong    │    │                        ╲
    ─: Points ───┤  1 ┤             o x2        ╲
      - text: x(1)  x(2)   y  score            │    │                          ╲
      - text: x1     3     2  +1      2            │0.5 ┤                           ╲
      - text: x2     1     1  -1     -3            │    │                            ╲
    ─: Updates ───┤  0 ┤                             ╲
      - text: k  point       w   b                 │    │ negative                     ╲
    >: 0         (2, 1)  -6                 │    └───┬───┬───┬───┬ x(1)
      - text: │          0       1       2       3
      - text: │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (2, 1) and b = -6.
    ─: Lesson: 用一条直线来分类 ─── page 3/13 ─
      - text: 为了猜出标记，感知机先给点打分：每个特征乘以各自的权值，加起来，再加上偏置 b。
      - text: 取权值向量 w = (2, 1)，b = -6，则 x1 = (3, 2) 的得分是 w·x + b = 2·3 + 1·2 - 6
      - text: = 2。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: line 4
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -6                     │  │x(2)             ╲           positive'
      - text: 2 pick a point (xi, yi)              │2 ┤                  ╲     + x1
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │                   ╲'
      - text: w += η yi xi, b += η yi          │  │                    ╲
      - text: 4 go to 2 until no point is wrong    │1 ┤            o x2     ╲       [+]x3
    ─: Points ───┤  │                      ╲
      - text: x(1)  x(2)   y  score            │  │                       ╲
      - text: x1     3     2  +1      ?            │0 ┤                        ╲
      - text: x2     1     1  -1      ?            │  │                         ╲
    >: x3     4     1  +1      ?            │  │ negative                 ╲
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point       w   b                 │  -1     0     1     2     3     4     5
    >: 0         (2, 1)  -6                 │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1  [ ] current
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
    ─: Lesson: 用一条直线来分类 ─── page 4/13 ─
      - text: 轮到你了。来了一名新学生 x3 = (4, 1)。仍取 w = (2, 1)，b = -6，得分是多少？输
      - text: 入答案后按 Enter。
      - text: What is the score w·x + b of x3? Do not multiply by its label.
      - text: score [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: line 5
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -6                     │  │x(2)            ╲            positive'
      - text: 2 pick a point (xi, yi)              │  │                 ╲
      - text: '3 if yi(w·xi + b) ≤ 0:               │2 ┤                  ╲     + x1'
      - text: w += η yi xi, b += η yi          │  │                   ╲
      - text: 4 go to 2 until no point is wrong    │  │                    ╲
    ─: Points ───┤1 ┤            o x2     ╲        + x3
      - text: x(1)  x(2)   y  score            │  │                      ╲
      - text: x1     3     2  +1      2            │  │                       ╲
      - text: x2     1     1  -1     -3            │0 ┤                        ╲
      - text: x3     4     1  +1      3            │  │                         ╲
    ─: Updates ───┤  │ negative                 ╲
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0         (2, 1)  -6                 │  -1     0     1     2     3     4     5
      - text: │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (2, 1) and b = -6.
    ─: Lesson: 用一条直线来分类 ─── page 5/13 ─
      - text: 起决定作用的只是得分的符号：大于 0 就猜 +1，小于 0 就猜 -1。这就是整个感知机模
      - text: 型：f(x) = sign(w·x + b)。到目前为止它都猜对了：x1 和 x3 的得分大于 0，x2 的小
      - text: 于 0。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: line 6
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -6                     │  │x(2)             ╲           positive'
      - text: 2 pick a point (xi, yi)              │2 ┤                  ╲     + x1
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │                   ╲'
      - text: w += η yi xi, b += η yi          │  │                    ╲
      - text: 4 go to 2 until no point is wrong    │1 ┤            o x2     ╲        + x3
    ─: Points ───┤  │                      ╲
      - text: x(1)  x(2)   y  score            │  │                       ╲
      - text: x1     3     2  +1      2            │0 ┤                        ╲
      - text: x2     1     1  -1     -3            │  │                         ╲
      - text: x3     4     1  +1      3            │  │ negative                 ╲
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point       w   b                 │  -1     0     1     2     3     4     5
    >: 0         (2, 1)  -6                 │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (2, 1) and b = -6.
    ─: Lesson: 用一条直线来分类 ─── page 6/13 ─
      - text: w = (2, 1)，b = -6 时，它对位于 (1, 3) 的学生会猜什么？
      - text: '> 1  +1，通过'
      - text: 2  -1，不通过
      - text: 3  不知道标记就没法猜
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: line 7
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -6                     │  │x(2)            ╲            positive'
      - text: 2 pick a point (xi, yi)              │  │                 ╲
      - text: '3 if yi(w·xi + b) ≤ 0:               │2 ┤                  ╲     + x1'
      - text: w += η yi xi, b += η yi          │  │                   ╲
      - text: 4 go to 2 until no point is wrong    │  │                    ╲
    ─: Points ───┤1 ┤            o x2     ╲        + x3
      - text: x(1)  x(2)   y  score            │  │                      ╲
      - text: x1     3     2  +1      2            │  │                       ╲
      - text: x2     1     1  -1     -3            │0 ┤                        ╲
      - text: x3     4     1  +1      3            │  │                         ╲
    ─: Updates ───┤  │ negative                 ╲
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0         (2, 1)  -6                 │  -1     0     1     2     3     4     5
      - text: │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (2, 1) and b = -6.
    ─: Lesson: 用一条直线来分类 ─── page 7/13 ─
      - text: 两种猜测的交界处，是得分恰好为 0 的点。它们构成图中的直线 2x(1) + x(2) - 6 =
      - text: 0，叫作分离超平面（也叫分界线）。找出线上两点就能画出它，如 (3, 0) 和 (2, 2)。
      - text: w 是它的法向量，指向猜 +1 的一侧。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: line 8
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -6                     │  │x(2)             ╲           positive'
      - text: 2 pick a point (xi, yi)              │2 ┤                  ╲     + x1
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │                   ╲'
      - text: w += η yi xi, b += η yi          │  │                    ╲
      - text: 4 go to 2 until no point is wrong    │1 ┤            o x2     ╲        + x3
    ─: Points ───┤  │                      ╲
      - text: x(1)  x(2)   y  score            │  │                       ╲
      - text: x1     3     2  +1      2            │0 ┤                        ╲
      - text: x2     1     1  -1     -3            │  │                         ╲
      - text: x3     4     1  +1      3            │  │ negative                 ╲
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point       w   b                 │  -1     0     1     2     3     4     5
    >: 0         (2, 1)  -6                 │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (2, 1) and b = -6.
    ─: Lesson: 用一条直线来分类 ─── page 8/13 ─
      - text: 保持 w = (2, 1) 不变，把 b 从 -6 改成 -4。直线会怎样？
      - text: '> 1  绕原点转动'
      - text: 2  平移，远离原点
      - text: 3  平移，靠近原点
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: line 9
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: 1 w = w0, b = -6                     │  │x(2)         ╲   [o]x4       positive
      - text: '>2 pick a point (xi, yi)              │  │              ╲'
      - text: '3 if yi(w·xi + b) ≤ 0:               │4 ┤               ╲'
      - text: w += η yi xi, b += η yi          │  │                ╲
    ─: Points ───┤  │                 ╲
      - text: x(1)  x(2)   y  score            │2 ┤                  ╲  + x1
      - text: x1     3     2  +1      ?            │  │               o x2╲    + x3
      - text: x2     1     1  -1      ?            │  │                    ╲
      - text: x3     4     1  +1      ?            │0 ┤                     ╲
    >: x4     2     5  -1      ?            │  │ negative             ╲
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point       w   b                 │  -4    -2     0     2     4     6     8
    >: 0         (2, 1)  -6                 │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1  [ ] current
    ─: Working ───┴─── update 0   epoch 1   η = 1   exact ─
      - text: Take x4 = (2, 5), whose label is -1.
    ─: Lesson: 用一条直线来分类 ─── page 9/13 ─
      - text: 回到 w = (2, 1)，b = -6。第四名学生 x4 = (2, 5) 没有通过测验，所以 y = -1。x4
      - text: 的得分是多少？
      - text: What is the score w·x + b of x4? Do not multiply by its label.
      - text: score [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: line 10
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = w0, b = -6                     │6 ┤x(2)        ╲                positive
      - text: 2 pick a point (xi, yi)              │  │             ╲   [o]!x4
      - text: '>3 if yi(w·xi + b) ≤ 0:               │  │              ╲'
      - text: w += η yi xi, b += η yi          │4 ┤               ╲
      - text: 4 go to 2 until no point is wrong    │  │                ╲
    ─: Points ───┤  │                 ╲
      - text: x(1)  x(2)   y  score            │2 ┤                  ╲  + x1
      - text: x1     3     2  +1      2            │  │               o x2╲    + x3
      - text: x2     1     1  -1     -3            │  │                    ╲
      - text: x3     4     1  +1      3            │0 ┤                     ╲
    >: x4     2     5  -1      3 !          │  │ negative             ╲
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point       w   b                 │  -4    -2     0     2     4     6     8
    >: 0         (2, 1)  -6                 │2·x(1) + x(2) - 6 = 0
      - text: │! 1 wrong  [ ] current …
    ─: Working ───┴─── update 0   epoch 1   η = 1   exact ─
      - text: w·x4 + b = 2·2 + 1·5 - 6 = 3
      - text: y4·3 = (-1)·3 = -3 ≤ 0, so x4 is misclassified.
    ─: Lesson: 用一条直线来分类 ─── page 10/13 ─
      - text: 得分 3 意味着通过，可 x4 并没有通过：它是误分类点，图中用 ! 标出。两个类别可以
      - text: 用同一个条件来判断：把得分乘以标记，若 y·(w·x + b) ≤ 0，该点就是误分类点。对
      - text: x4 来说是 (-1)·3 = -3。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: line 11
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = w0, b = -6                     │  │x(2)         ╲    o!x4       positive'
      - text: 2 pick a point (xi, yi)              │  │              ╲
      - text: '3 if yi(w·xi + b) ≤ 0:               │4 ┤               ╲'
      - text: w += η yi xi, b += η yi          │  │                ╲
    ─: Points ───┤  │                 ╲
      - text: x(1)  x(2)   y  score            │2 ┤                  ╲  + x1
      - text: x1     3     2  +1      2            │  │               o x2╲    + x3
      - text: x2     1     1  -1     -3            │  │                    ╲
      - text: x3     4     1  +1      3            │0 ┤                     ╲
      - text: x4     2     5  -1      3 !          │  │ negative             ╲
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point       w   b                 │  -4    -2     0     2     4     6     8
    >: 0         (2, 1)  -6                 │2·x(1) + x(2) - 6 = 0
      - text: │+ class +1  o class -1  ! 1 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (2, 1) and b = -6.
    ─: Lesson: 用一条直线来分类 ─── page 11/13 ─
      - text: 按条件 y·(w·x + b) ≤ 0，下面哪个点是误分类点？
      - text: '> 1  y = -1，得分为 -4'
      - text: 2  y = +1，得分为 0
      - text: 3  y = +1，得分为 0.1
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: line 12
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = w0, b = 1                      │  │x(2)         o x2      + x3      __──'
      - text: 2 pick a point (xi, yi)              │  │ negative                    __──
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │                         __──'
      - text: w += η yi xi, b += η yi          │2 ┤        o x4         __──
    ─: Points ───┤  │                 __──
      - text: x(1)  x(2)   y  score            │  │             __──           + x1
      - text: x1     4     1  +1      ?            │  │         __──
      - text: x2     1     3  -1      ?            │  │     __──
      - text: x3     3     3  +1      ?            │0 ┤ __──
      - text: x4     0     2  -1      ?            │  │─                            positive
    ─: Updates ───┤  └───┬───┬───┬─── x(1)
      - text: k  point        w  b                 │           0         2         4
    >: 0         (1, -2)  1                 │x(1) - 2·x(2) + 1 = 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (1, -2) and b = 1.
    ─: Lesson: 用一条直线来分类 ─── page 12/13 ─
      - text: 现在换一组点和一条直线：w = (1, -2)，b = 1。算出各点的得分，找出唯一的误分类
      - text: 点。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: line 13
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = w0, b = 1                      │3 ┤x(2)        o x2       [+]!x3     __─
      - text: 2 pick a point (xi, yi)              │  │ negative                     __──
      - text: '>3 if yi(w·xi + b) ≤ 0:               │  │                          __──'
      - text: w += η yi xi, b += η yi          │2 ┤      o x4            __──
      - text: 4 go to 2 until no point is wrong    │  │                  __──
    ─: Points ───┤  │              __──
      - text: x(1)  x(2)   y  score            │1 ┤          __──                + x1
      - text: x1     4     1  +1      3            │  │      __──
      - text: x2     1     3  -1     -4            │  │  __──
    >: x3     3     3  +1     -2 !          │0 ┤──
      - text: x4     0     2  -1     -3            │  │                             positive
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point        w  b                 │  -1     0     1     2     3     4     5
    >: 0         (1, -2)  1                 │x(1) - 2·x(2) + 1 = 0
      - text: │+ class +1  o class -1  ! 1 wrong
      - text: │[ ] current
    ─: Working ───┴─── update 0   epoch 1   η = 1   exact ─
      - text: w·x3 + b = 1·3 + (-2)·3 + 1 = -2
      - text: y3·(-2) = 1·(-2) = -2 ≤ 0, so x3 is misclassified.
    ─: Lesson: 用一条直线来分类 ─── page 13/13 ─
      - text: 现在你会算得分、看直线、找误分类点了。到目前为止，w 和 b 都是别人给的。下一
      - text: 课，感知机将从错误中学习，自己把它们找出来。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: primal 1
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │3 ┤x(2)                    +!x1  +!x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │
      - text: x(1)  x(2)   y  score            │1 ┤            o!x3
      - text: x1     3     3  +1      0 !          │  │
      - text: x2     4     3  +1      0 !          │  │
      - text: x3     1     1  -1      0 !          │0 ┤
    ─: Updates ───┤  │
      - text: k  point       w  b                  │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0         (0, 0)  0                  │  -1     0     1     2     3     4     5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 3 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 从错误中学习：原始形式 ─── page 1/12 ─
      - text: 这里有两个正实例点 x1 = (3, 3)、x2 = (4, 3)，和一个负实例点 x3 = (1, 1)。我们
      - text: 要找权值向量 w 和偏置 b，使得分 w·x + b 在每个 + 上为正，在 o 上为负。按 Enter
      - text: 翻页，按 N 往回翻。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: primal 2
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │3 ┤x(2)                    +!x1  +!x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │
      - text: x(1)  x(2)   y  score            │1 ┤            o!x3
      - text: x1     3     3  +1      0 !          │  │
      - text: x2     4     3  +1      0 !          │  │
      - text: x3     1     1  -1      0 !          │0 ┤
    ─: Updates ───┤  │
      - text: k  point       w  b                  │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0         (0, 0)  0                  │  -1     0     1     2     3     4     5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 3 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 从错误中学习：原始形式 ─── page 2/12 ─
      - text: 算法只有四步：从 w = 0，b = 0 开始；选取一个点；若它被误分类，即 y·(w·x + b) ≤
      - text: 0，就更新：w 加上 η·y·x，b 加上 η·y；重复，直到没有误分类点。学习率 η 是每一步
      - text: 的步长，这里取 1。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: primal 3
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)                   [+]x1  + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: '>    w += η yi xi, b += η yi          │2 ┤'
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │
      - text: x(1)  x(2)   y  score            │1 ┤            o!x3
    >: x1     3     3  +1     19            │  │╲_
      - text: x2     4     3  +1     22            │  │  ╲_
      - text: x3     1     1  -1      7 !          │0 ┤    ╲_
    ─: Updates ───┤  │      ╲_
      - text: k  point       w  b                  │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 0         (0, 0)  0                  │  -1     0     1     2     3     4     5
    >: 1     x1  (3, 3)  1                  │3·x(1) + 3·x(2) + 1 = 0
      - text: │! 1 wrong  [ ] current …
    ─: Working ───┴─── update 1   epoch 1   η = 1   exact ─
      - text: w·x1 + b = 0·3 + 0·3 + 0 = 0
      - text: w = (0, 0) + 1·1·(3, 3) = (3, 3)     b = 0 + 1·1 = 1
    ─: Lesson: 从错误中学习：原始形式 ─── page 3/12 ─
      - text: 先看第一次更新。w = 0 时所有得分都是 0，算作误分类，所以 x1 是误分类点。它的标
      - text: 记是 +1，于是把它加上：w = (0, 0) + (3, 3) = (3, 3)，b = 0 + 1 = 1。按 b 逐行
      - text: 后退，按空格键逐行前进。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: primal 4
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)                   [+]x1  + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: '>    w += η yi xi, b += η yi          │2 ┤'
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │
      - text: x(1)  x(2)   y  score            │1 ┤            o!x3
    >: x1     3     3  +1     19            │  │╲_
      - text: x2     4     3  +1     22            │  │  ╲_
      - text: x3     1     1  -1      7 !          │0 ┤    ╲_
    ─: Updates ───┤  │      ╲_
      - text: k  point       w  b                  │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 0         (0, 0)  0                  │  -1     0     1     2     3     4     5
    >: 1     x1  (3, 3)  1                  │3·x(1) + 3·x(2) + 1 = 0
      - text: │+ class +1  o class -1  ! 1 wrong
      - text: │[ ] current
    ─: Working ───┴─── update 1   epoch 1   η = 1   exact ─
      - text: w·x1 + b = 0·3 + 0·3 + 0 = 0
      - text: w = (0, 0) + 1·1·(3, 3) = (3, 3)     b = 0 + 1·1 = 1
    ─: Lesson: 从错误中学习：原始形式 ─── page 4/12 ─
      - text: 每次更新后，都从 x1 起重新检查。看看得分：x1 和 x2 都大于 0，分类正确。但 x3
      - text: 的得分是 3·1 + 3·1 + 1 = 7，标记却是 -1，所以它仍是误分类点，用 ! 标出。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: primal 5
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)                   + x1 + x2
      - text: '>2 pick a point (xi, yi)              │  │                             positive'
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │╲_
    ─: Points ───┤  │  ╲_        [o]x3
      - text: x(1)  x(2)   y  score            │  │    ╲_
      - text: x1     3     3  +1      ?            │  │      ╲_
      - text: x2     4     3  +1      ?            │0 ┤        ╲_
    >: x3     1     1  -1      ?            │  │ negative ╲_
    ─: Updates ─── 3 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │           0         2         4
      - text: 1     x1  (3, 3)  1                  │2·x(1) + 2·x(2) = 0
    >: 2     x3  (2, 2)  0                  │+ class +1  o class -1  [ ] current
    ─: Working ───┴─── update 2   epoch 3   η = 1   exact ─
      - text: Take x3 = (1, 1), whose label is -1.
    ─: Lesson: 从错误中学习：原始形式 ─── page 5/12 ─
      - text: y = -1 时，规则是减去这个点：w = (3, 3) - (1, 1) = (2, 2)，b = 1 - 1 = 0。有效
      - text: 果吗？请算出 x3 的新得分。
      - text: What is the score w·x + b of x3? Do not multiply by its label.
      - text: score [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: primal 6
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)                         positive
      - text: 2 pick a point (xi, yi)              │3 ┤                   x1 +   + x2
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │╲_'
      - text: '>    w += η yi xi, b += η yi          │2 ┤ .╲_'
    ─: Points ───┤  │   .╲_
      - text: x(1)  x(2)   y  score            │1 ┤     .╲_     [o]!x3
      - text: x1     3     3  +1     12            │  │       .╲_
      - text: x2     4     3  +1     14            │0 ┤         .╲_
    >: x3     1     1  -1      4 !          │  │ negative  .╲_
    ─: Updates ─── 3 rows ↑ ─┤  └──┬───┬───┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point       w  b                  │    -2  -1   0   1   2   3   4   5   6
      - text: 1     x1  (3, 3)  1                  │2·x(1) + 2·x(2) = 0
    >: 2     x3  (2, 2)  0                  │! 1 wrong  [ ] current  . before …
    ─: Working ───┴─── update 2   epoch 2   η = 1   exact ─
      - text: w·x3 + b = 3·1 + 3·1 + 1 = 7
      - text: w = (3, 3) + 1·(-1)·(1, 1) = (2, 2)     b = 1 + 1·(-1) = 0
    ─: Lesson: 从错误中学习：原始形式 ─── page 6/12 ─
      - text: 直线移动了（虚线是原来的位置），得分从 7 降到 4。对引起更新的那个点，更新总能
      - text: 做到什么？
      - text: '> 1  使它落到正确的一侧'
      - text: 2  使它的得分朝正确的方向变化
      - text: 3  移动这个点本身
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: primal 7
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)                    + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '>3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │
      - text: x(1)  x(2)   y  score            │1 ┤╲_         [o]!x3
      - text: x1     3     3  +1     12            │  │  ╲_
      - text: x2     4     3  +1     14            │  │    ╲_
    >: x3     1     1  -1      4 !          │0 ┤      ╲_
    ─: Updates ───┤  │        ╲
      - text: k  point       w  b                  │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 0         (0, 0)  0                  │  -1     0     1     2     3     4     5
      - text: 1     x1  (3, 3)  1                  │2·x(1) + 2·x(2) = 0
    >: 2     x3  (2, 2)  0                  │! 1 wrong  [ ] current …
    ─: Working ───┴─── update 2   epoch 3   η = 1   exact ─
      - text: w·x3 + b = 2·1 + 2·1 + 0 = 4
      - text: y3·4 = (-1)·4 = -4 ≤ 0, so x3 is misclassified.
    ─: Lesson: 从错误中学习：原始形式 ─── page 7/12 ─
      - text: 轮到你了。现在 w = (2, 2)，b = 0，x3 仍被误分类。请做下一次更新。
      - text: Update on x3. What are the new values?
      - text: w1 [      ]  w2 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: primal 8
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)                   + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │ .'
      - text: '>    w += η yi xi, b += η yi          │2 ┤   .'
      - text: 4 go to 2 until no point is wrong    │  │     .
    ─: Points ───┤  │       .    [o]x3
      - text: x(1)  x(2)   y  score            │  │         .
      - text: x1     3     3  +1      ?            │  │           .
      - text: x2     4     3  +1      ?            │0 ┤             .
    >: x3     1     1  -1      ?            │  │               .
    ─: Updates ─── 5 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point       w   b                 │           0         2         4
      - text: '3     x3  (1, 1)  -1                 │w = 0: no line, every score is -2'
    >: 4     x3  (0, 0)  -2                 │[ ] current  . before …
    ─: Working ───┴─── update 4   epoch 4   η = 1   exact ─
      - text: w·x3 + b = 1·1 + 1·1 - 1 = 1
      - text: w = (1, 1) + 1·(-1)·(1, 1) = (0, 0)     b = -1 + 1·(-1) = -2
    ─: Lesson: 从错误中学习：原始形式 ─── page 8/12 ─
      - text: 再用 x3 更新一次，w = (0, 0)，b = -2，连直线都没有了，不过 x3 终于分对了。算法
      - text: 结束了吗？如果没有，请选出一个误分类点。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: primal 9
    ─: Algorithm, primal form ─── more ↑ ↓ ─┬─ Plot ───
      - text: '>    w += η yi xi, b += η yi          │3 ┤x(2)                   [+]x1  + x2'
    ─: Points ───┤  │                             positive
      - text: x(1)  x(2)   y  score            │  │
    >: x1     3     3  +1     17            │2 ┤
      - text: x2     4     3  +1     20            │  │
      - text: x3     1     1  -1      5 !          │  │╲_
    ─: Updates ───┤1 ┤  ╲_        o!x3
      - text: k  point       w   b                 │  │    ╲_
      - text: 0         (0, 0)   0                 │  │      ╲_
      - text: 1     x1  (3, 3)   1                 │0 ┤        ╲_
      - text: 2     x3  (2, 2)   0                 │  │ negative ╲_
      - text: 3     x3  (1, 1)  -1                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 4     x3  (0, 0)  -2                 │  -1     0     1     2     3     4     5
    >: 5     x1  (3, 3)  -1                 │3·x(1) + 3·x(2) - 1 = 0
      - text: │! 1 wrong  [ ] current …
    ─: Working ───┴─── update 5   epoch 5   η = 1   exact ─
      - text: w·x1 + b = 0·3 + 0·3 - 2 = -2
      - text: w = (0, 0) + 1·1·(3, 3) = (3, 3)     b = -2 + 1·1 = -1
    ─: Lesson: 从错误中学习：原始形式 ─── page 9/12 ─
      - text: 改对了一个点，却弄错了另外两个：x1 和 x2 的得分都是 -2，选哪个都可以。我们取靠
      - text: 前的 x1，得到 w = (3, 3)，b = -1。w 与第 1 次更新后相同，但 b 变小了，所以并没
      - text: 有白忙。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: primal 10
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)                   [+]x1  + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: '>    w += η yi xi, b += η yi          │2 ┤'
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │╲_
      - text: x(1)  x(2)   y  score            │1 ┤  ╲_        o x3
    >: x1     3     3  +1      ?            │  │    ╲_
      - text: x2     4     3  +1      ?            │  │      ╲_
      - text: x3     1     1  -1      ?            │0 ┤        ╲_
    ─: Updates ─── 6 rows ↑ ─┤  │ negative ╲_
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 3     x3  (1, 1)  -1                 │  -1     0     1     2     3     4     5
      - text: 4     x3  (0, 0)  -2                 │3·x(1) + 3·x(2) - 1 = 0
    >: 5     x1  (3, 3)  -1                 │+ class +1  o class -1  [ ] current
    ─: Working ───┴─── update 5   epoch 5   η = 1   exact ─
      - text: w·x1 + b = 0·3 + 0·3 - 2 = -2
      - text: w = (0, 0) + 1·1·(3, 3) = (3, 3)     b = -2 + 1·1 = -1
    ─: Lesson: 从错误中学习：原始形式 ─── page 10/12 ─
      - text: 请自己算完：不断更新，直到没有误分类点，然后宣布结束。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: primal 11
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)  ╲_                + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │        ╲_                   positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │          ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤            ╲_
      - text: '>4 go to 2 until no point is wrong    │  │              ╲_'
    ─: Points ───┤  │                ╲_
      - text: x(1)  x(2)   y  score            │1 ┤            o x3  ╲_
      - text: x1     3     3  +1      3            │  │                    ╲_
      - text: x2     4     3  +1      4            │  │                      ╲_
      - text: x3     1     1  -1     -1            │0 ┤                        ╲_
    ─: Updates ─── 8 rows ↑ ─┤  │ negative                 ╲_
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 4     x3  (0, 0)  -2                 │  -1     0     1     2     3     4     5
      - text: 5     x1  (3, 3)  -1                 │x(1) + x(2) - 3 = 0
      - text: 6     x3  (2, 2)  -2                 │+ class +1  o class -1
    >: 7     x3  (1, 1)  -3                 │
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 从错误中学习：原始形式 ─── page 11/12 ─
      - text: 经过 7 次更新，三个得分是 3、4 和 -1，都与标记同号：算法收敛了。感知机模型是
      - text: f(x) = sign(x(1) + x(2) - 3)。想从头再看一遍，按 g 回到开头，再按 p 播放。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: primal 12
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │   │x(2)'
      - text: 2 pick a point (xi, yi)              │ 2 ┤                   o x2
      - text: '3 if yi(w·xi + b) ≤ 0:               │   │          + x3'
      - text: w += η yi xi, b += η yi          │   │
      - text: 4 go to 2 until no point is wrong    │ 0 ┤
    ─: Points ───┤   │                         o x4
      - text: x(1)  x(2)   y  score            │   │
      - text: x1     1    -3  -1      ?            │-2 ┤
      - text: x2     0     2  -1      ?            │   │                      o x1
      - text: x3    -3     1  +1      ?            │   │
      - text: x4     2    -1  -1      ?            │-4 ┤
    ─: Updates ───┤   └─┬───┬───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │    -6    -4    -2     0     2     4
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 从错误中学习：原始形式 ─── page 12/12 ─
      - text: 这是一道新题，和考试题一样。从 w = 0，b = 0 开始，一直算到结束。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: gram 1
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │    │x(2)'
      - text: 2 pick a point (xi, yi)              │  3 ┤
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │    │'
      - text: αi += η, b += η yi               │2.5 ┤
      - text: 4 go to 2 until no point is wrong    │    │
    ─: Gram matrix ───┤  2 ┤             +!x1            o!x2
      - text: x1  x2   y  α             │    │
      - text: x1 (1, 2)   5   7  +1  0             │1.5 ┤
      - text: x2 (3, 2)   7  13  -1  0             │    │
    ─: Updates ───┤  1 ┤
      - text: k  point  α1  α2  b       w          │    │
    >: 0          0   0  0  (0, 0)          │    └───┬───┬───┬───┬ x(1)
      - text: │          0       1       2       3
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 2 wrong
      - text: │
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 1·3 + 2·2 = 7
    ─: Lesson: Gram 矩阵 ─── page 1/8 ─
      - text: 得分 w·x + b 的核心是内积：把两个向量的对应分量相乘，再加起来。两个点之间也可
      - text: 以求内积。对 x1 = (1, 2) 和 x2 = (3, 2)，x1·x2 = 1·3 + 2·2 = 7。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: gram 2
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │    │x(2)'
      - text: 2 pick a point (xi, yi)              │  3 ┤
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │    │'
      - text: αi += η, b += η yi               │2.5 ┤
      - text: 4 go to 2 until no point is wrong    │    │
    ─: Gram matrix ───┤  2 ┤             +!x1            o!x2
      - text: x1  x2   y  α             │    │
      - text: x1 (1, 2)   5   7  +1  0             │1.5 ┤
      - text: x2 (3, 2)   7  13  -1  0             │    │
    ─: Updates ───┤  1 ┤
      - text: k  point  α1  α2  b       w          │    │
    >: 0          0   0  0  (0, 0)          │    └───┬───┬───┬───┬ x(1)
      - text: │          0       1       2       3
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 2 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 1·3 + 2·2 = 7
    ─: Lesson: Gram 矩阵 ─── page 2/8 ─
      - text: Gram 矩阵 G 就是所有这些内积排成的表：第 i 行第 j 列是 Gij = xi·xj，所以 G12 =
      - text: 7。对角线上是点与自身的内积，即长度的平方：G22 = 3·3 + 2·2 = 13。下一课将只靠
      - text: 这张表来运行整个算法。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: gram 3
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │  3 ┤x(2)'
      - text: 2 pick a point (xi, yi)              │    │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │2.5 ┤'
      - text: αi += η, b += η yi               │    │
      - text: 4 go to 2 until no point is wrong    │  2 ┤             +!x1            o!x2
    ─: Gram matrix ───┤    │
      - text: x1  x2   y  α             │1.5 ┤
      - text: x1 (1, 2)   5   7  +1  0             │    │
      - text: x2 (3, 2)   7  13  -1  0             │  1 ┤
    ─: Updates ───┤    │
      - text: k  point  α1  α2  b       w          │    └───┬───┬───┬───┬ x(1)
    >: 0          0   0  0  (0, 0)          │          0       1       2       3
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 2 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 1·3 + 2·2 = 7
    ─: Lesson: Gram 矩阵 ─── page 3/8 ─
      - text: 某训练集有 5 个点，每个点有 2 个特征。它的 Gram 矩阵有多大？
      - text: '> 1  2 × 2'
      - text: 2  5 × 2
      - text: 3  5 × 5
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: gram 4
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │4 ┤x(2)              o x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │3 ┤'
      - text: αi += η, b += η yi               │  │
      - text: 4 go to 2 until no point is wrong    │2 ┤
    ─: Gram matrix ───┤  │
      - text: x1  x2   y  α             │1 ┤                      + x1
      - text: x1 (2, 1)   ?   ?  +1  0             │  │
      - text: x2 (1, 4)   ?   ?  -1  0             │0 ┤
    ─: Updates ───┤  │
      - text: k  point  α1  α2  b       w          │  └──┬───┬───┬───┬───┬───┬───┬───┬─ x(1)
    >: 0          0   0  0  (0, 0)          │    -3  -2  -1   0   1   2   3   4   5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
    ─: Lesson: Gram 矩阵 ─── page 4/8 ─
      - text: 轮到你了：x1 = (2, 1)，x2 = (1, 4)，请填写 G。因为 xi·xj = xj·xi，矩阵是对称
      - text: 的，对称位置会自动填上。
      - text: Fill in these entries of the Gram matrix.
      - text: G11 [      ]  G12 [      ]  G22 [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: gram 5
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │4 ┤x(2)              o!x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │3 ┤'
      - text: αi += η, b += η yi               │  │
      - text: 4 go to 2 until no point is wrong    │2 ┤
    ─: Gram matrix ───┤  │
      - text: x1  x2   y  α             │1 ┤                      +!x1
      - text: x1 (2, 1)   5   6  +1  0             │  │
      - text: x2 (1, 4)   6  17  -1  0             │0 ┤
    ─: Updates ───┤  │
      - text: k  point  α1  α2  b       w          │  └──┬───┬───┬───┬───┬───┬───┬───┬─ x(1)
    >: 0          0   0  0  (0, 0)          │    -3  -2  -1   0   1   2   3   4   5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 2 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 2·1 + 1·4 = 6
    ─: Lesson: Gram 矩阵 ─── page 5/8 ─
      - text: 假如 x2 的标记从 -1 变成 +1，G 会怎样？
      - text: '> 1  不变'
      - text: 2  G12 和 G21 变号
      - text: 3  第 2 行全部变号
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: gram 6
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │ 2 ┤x(2)        +!x2'
      - text: 2 pick a point (xi, yi)              │   │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │   │'
      - text: αi += η, b += η yi               │ 1 ┤                              +!x1
      - text: 4 go to 2 until no point is wrong    │   │
    ─: Gram matrix ───┤   │
      - text: x1  x2  x3   y  α       │ 0 ┤
      - text: x1 (2, 1)   5   0  -5  +1  0       │   │
      - text: x2 (-1, 2)   0   5   0  +1  0       │   │
      - text: x3 (-2, -1)  -5   0   5  -1  0       │-1 ┤      o!x3
    ─: Updates ───┤   │
      - text: k  point  α1  α2  α3  b       w      │   └┬───┬───┬───┬───┬───┬ x(1)
    >: 0          0   0   0  0  (0, 0)      │   -3    -2    -1     0     1     2
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 3 wrong
      - text: │
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 2·(-1) + 1·2 = 0
    ─: Lesson: Gram 矩阵 ─── page 6/8 ─
      - text: 内积反映了从原点看去两个点的方向有多一致：大致同向时为正，成直角时为 0，大致反
      - text: 向时为负。这里 G12 = 0，G13 = -5，请在图中对照着看。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: gram 7
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │2 ┤x(2)         +!x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │                            +!x1'
      - text: αi += η, b += η yi               │  │
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤0 ┤
      - text: x1  x2  x3   y  α       │  │
      - text: x1 (2, 1)   5   0  -5  +1  0       │  │        o!x3
      - text: x2 (-1, 2)   0   5   0  +1  0       │  │
      - text: x3 (-2, -1)  -5   0   5  -1  0       │  │
    ─: Updates ───┤  └───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  b       w      │          -2         0         2
    >: 0          0   0   0  0  (0, 0)      │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1  ! 3 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 2·(-1) + 1·2 = 0
    ─: Lesson: Gram 矩阵 ─── page 7/8 ─
      - text: 这有什么用？用 xj 更新时，w 会加上 yj·xj（取 η = 1）。这使 w·xi 改变多少？
      - text: '> 1  yj·Gjj'
      - text: 2  yj·Gji
      - text: 3  yi·Gji
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: gram 8
    ─: Algorithm, dual form ─── more ↓ ─┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │   │x(2)'
      - text: 2 pick a point (xi, yi)              │ 4 ┤                        + x3
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │   │         x2 o   + x1'
      - text: αi += η, b += η yi               │ 2 ┤
    ─: Gram matrix ───┤   │
      - text: x1  x2  x3  x4   y  α    │ 0 ┤
      - text: x1 (-1, 3)   ?   ?   ?   ?  +1  0    │   │
      - text: x2 (-3, 3)   ?   ?   ?   ?  -1  0    │-2 ┤                        + x4
      - text: x3 (3, 4)   ?   ?   ?   ?  +1  0    │   │
      - text: x4 (3, -2)   ?   ?   ?   ?  +1  0    │-4 ┤
    ─: Updates ───┤   └──┬───┬───┬───┬───┬───┬───┬───┬ x(1)
      - text: k  point  α1  α2  α3  α4  b       w  │     -8  -6  -4  -2   0   2   4   6   8
    >: 0          0   0   0   0  0  (0, 0)  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
    ─: Lesson: Gram 矩阵 ─── page 8/8 ─
      - text: 最后是一组新的点。请填写它的 Gram 矩阵，注意正负号。
      - text: Fill in these entries of the Gram matrix.
      - text: G11 [    ]  G12 [    ]  G13 [    ]  G14 [    ]  G22 [    ]  G23 [    ]
      - text: G24 [    ]  G33 [    ]  G34 [    ]  G44 [    ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: dual 1
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │3 ┤x(2)                    +!x1  +!x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: αi += η, b += η yi               │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │
      - text: x1  x2  x3   y  α         │1 ┤            o!x3
      - text: x1 (3, 3)  18  21   6  +1  0         │  │
      - text: x2 (4, 3)  21  25   7  +1  0         │  │
      - text: x3 (1, 1)   6   7   2  -1  0         │0 ┤
    ─: Updates ───┤  │
      - text: k  point  α1  α2  α3  b       w      │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0          0   0   0  0  (0, 0)      │  -1     0     1     2     3     4     5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 3 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 3·4 + 3·3 = 21
    ─: Lesson: 对偶形式 ─── page 1/15 ─
      - text: 正实例点是 x1 = (3, 3)、x2 = (4, 3)，负实例点是 x3 = (1, 1)。原始形式从 w = 0
      - text: 出发，每次只加上 η·y·x，所以 w 总是各点的线性组合：w = Σ αj·yj·xj，其中 αj 等
      - text: 于 η 乘以用 xj 更新的次数。（按 Enter 翻页。）
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: dual 2
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │3 ┤x(2)                    +!x1  +!x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: αi += η, b += η yi               │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │
      - text: x1  x2  x3   y  α         │1 ┤            o!x3
      - text: x1 (3, 3)  18  21   6  +1  0         │  │
      - text: x2 (4, 3)  21  25   7  +1  0         │  │
      - text: x3 (1, 1)   6   7   2  -1  0         │0 ┤
    ─: Updates ───┤  │
      - text: k  point  α1  α2  α3  b       w      │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0          0   0   0  0  (0, 0)      │  -1     0     1     2     3     4     5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 3 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 3·4 + 3·3 = 21
    ─: Lesson: 对偶形式 ─── page 2/15 ─
      - text: 把这个和式代入 w·xi + b，各点就只以内积的形式出现。所以先把内积一次算好，存成
      - text: Gram 矩阵，Gij = xi·xj。例如 G13 = 3·1 + 3·1 = 6。从这里开始，w 和各点的坐标都
      - text: 用不着了。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: dual 3
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │3 ┤x(2)                    +!x1  +!x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: αi += η, b += η yi               │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │
      - text: x1  x2  x3   y  α         │1 ┤            o!x3
      - text: x1 (3, 3)  18  21   6  +1  0         │  │
      - text: x2 (4, 3)  21  25   7  +1  0         │  │
      - text: x3 (1, 1)   6   7   2  -1  0         │0 ┤
    ─: Updates ───┤  │
      - text: k  point  α1  α2  α3  b       w      │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0          0   0   0  0  (0, 0)      │  -1     0     1     2     3     4     5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 3 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 3·4 + 3·3 = 21
    ─: Lesson: 对偶形式 ─── page 3/15 ─
      - text: 对偶形式用 α 代替 w。xi 的得分是 Σ αj·yj·Gji + b：沿着 G 中它所在的一行，把每
      - text: 个数乘以该列对应的 α 和 y，求和，再加上 b。遇到误分类点，就给它的 α 加上 η，给
      - text: b 加上 η·y。这里 η = 1。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: dual 4
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │3 ┤x(2)                   [+]x1  + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: '>    αi += η, b += η yi               │2 ┤'
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │
      - text: x1  x2  x3   y  α         │1 ┤            o!x3
    >: x1 (3, 3)  18  21   6  +1  1         │  │╲_
      - text: x2 (4, 3)  21  25   7  +1  0         │  │  ╲_
      - text: x3 (1, 1)   6   7   2  -1  0         │0 ┤    ╲_
    ─: Updates ───┤  │      ╲_
      - text: k  point  α1  α2  α3  b       w      │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 0          0   0   0  0  (0, 0)      │  -1     0     1     2     3     4     5
    >: 1     x1   1   0   0  1  (3, 3)      │3·x(1) + 3·x(2) + 1 = 0
      - text: │+ class +1  o class -1  ! 1 wrong
      - text: │[ ] current
    ─: Working ───┴─── update 1   epoch 1   η = 1   exact ─
      - text: Σ αj·yj·Gj1 + b = 0·1·18 + 0·1·21 + 0·(-1)·6 + 0 = 0
      - text: α1 = 0 + 1 = 1     b = 0 + 1·1 = 1
    ─: Lesson: 对偶形式 ─── page 4/15 ─
      - text: 先看第一次更新。开始时 α = (0, 0, 0)，b = 0，x1 的得分为 0，算作误分类。于是给
      - text: 它记一次：α1 = 1，b = 0 + 1 = 1。按 b 逐行后退，按空格键逐行前进。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: dual 5
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │  │x(2)                   + x1 + x2
      - text: '>2 pick a point (xi, yi)              │  │                             positive'
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: αi += η, b += η yi               │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │╲_          [o]x3
      - text: x1  x2  x3   y  α         │  │  ╲_
      - text: x1 (3, 3)  18  21   6  +1  1         │  │    ╲_
      - text: x2 (4, 3)  21  25   7  +1  0         │0 ┤      ╲_
    >: x3 (1, 1)   6   7   2  -1  0         │  │        ╲_
    ─: Updates ───┤  └───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  b       w      │           0         2         4
      - text: 0          0   0   0  0  (0, 0)      │3·x(1) + 3·x(2) + 1 = 0
    >: 1     x1   1   0   0  1  (3, 3)      │+ class +1  o class -1  [ ] current
    ─: Working ───┴─── update 1   epoch 2   η = 1   exact ─
      - text: Take x3 = (1, 1), whose label is -1.
    ─: Lesson: 对偶形式 ─── page 5/15 ─
      - text: 从 x1 起重新检查。x1 的得分是 1·1·18 + 1 = 19，x2 的是 1·1·21 + 1 = 22，都分对
      - text: 了。x3 的得分是多少？
      - text: What is the score Σ αj·yj·Gji + b of x3? Do not multiply by its label.
      - text: score [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: dual 6
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │  │x(2)                  [+]x1 + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: '>    αi += η, b += η yi               │2 ┤'
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │╲_           o!x3
      - text: x1  x2  x3   y  α         │  │  ╲_
    >: x1 (3, 3)  18  21   6  +1  1         │  │    ╲_
      - text: x2 (4, 3)  21  25   7  +1  0         │0 ┤      ╲_
      - text: x3 (1, 1)   6   7   2  -1  0         │  │        ╲_
    ─: Updates ───┤  └───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  b       w      │           0         2         4
      - text: 0          0   0   0  0  (0, 0)      │3·x(1) + 3·x(2) + 1 = 0
    >: 1     x1   1   0   0  1  (3, 3)      │! 1 wrong  [ ] current …
    ─: Working ───┴─── update 1   epoch 1   η = 1   exact ─
      - text: Σ αj·yj·Gj1 + b = 0·1·18 + 0·1·21 + 0·(-1)·6 + 0 = 0
      - text: α1 = 0 + 1 = 1     b = 0 + 1·1 = 1
    ─: Lesson: 对偶形式 ─── page 6/15 ─
      - text: x3 的得分是 7，而 y = -1，所以它是误分类点。α3 会怎样变？
      - text: '> 1  减 1，因为 y 是 -1'
      - text: 2  加 7，也就是得分
      - text: 3  加 1
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: dual 7
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │  │x(2)                   + x1 + x2
      - text: '>2 pick a point (xi, yi)              │  │                             positive'
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: αi += η, b += η yi               │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │╲_
    ─: Gram matrix ───┤  │  ╲_        [o]x3
      - text: x1  x2  x3   y  α         │  │    ╲_
      - text: x1 (3, 3)  18  21   6  +1  1         │  │      ╲_
      - text: x2 (4, 3)  21  25   7  +1  0         │0 ┤        ╲_
    >: x3 (1, 1)   6   7   2  -1  1         │  │ negative ╲_
    ─: Updates ─── 3 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  b       w      │           0         2         4
      - text: 1     x1   1   0   0  1  (3, 3)      │2·x(1) + 2·x(2) = 0
    >: 2     x3   1   0   1  0  (2, 2)      │+ class +1  o class -1  [ ] current
    ─: Working ───┴─── update 2   epoch 3   η = 1   exact ─
      - text: Take x3 = (1, 1), whose label is -1.
    ─: Lesson: 对偶形式 ─── page 7/15 ─
      - text: 现在 α = (1, 0, 1)，b = 0。再算一次 x3 的得分。这次和式有两项，其中一项因 y3
      - text: 而为负。
      - text: What is the score Σ αj·yj·Gji + b of x3? Do not multiply by its label.
      - text: score [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: dual 8
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │3 ┤x(2)                    + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '>3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: αi += η, b += η yi               │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │
      - text: x1  x2  x3   y  α         │1 ┤╲_         [o]!x3
      - text: x1 (3, 3)  18  21   6  +1  1         │  │  ╲_
      - text: x2 (4, 3)  21  25   7  +1  0         │  │    ╲_
    >: x3 (1, 1)   6   7   2  -1  1         │0 ┤      ╲_
    ─: Updates ───┤  │        ╲
      - text: k  point  α1  α2  α3  b       w      │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 0          0   0   0  0  (0, 0)      │  -1     0     1     2     3     4     5
      - text: 1     x1   1   0   0  1  (3, 3)      │2·x(1) + 2·x(2) = 0
    >: 2     x3   1   0   1  0  (2, 2)      │! 1 wrong  [ ] current …
    ─: Working ───┴─── update 2   epoch 3   η = 1   exact ─
      - text: Σ αj·yj·Gj3 + b = 1·1·6 + 0·1·7 + 1·(-1)·2 + 0 = 4
      - text: y3·4 = (-1)·4 = -4 ≤ 0, so x3 is misclassified.
    ─: Lesson: 对偶形式 ─── page 8/15 ─
      - text: 所以 x3 仍被误分类。这次更新请你自己来做。
      - text: Update on x3. What are the new values?
      - text: α1 [      ]  α2 [      ]  α3 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: dual 9
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │  │x(2)                   + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │ .'
      - text: '>    αi += η, b += η yi               │2 ┤   .'
      - text: 4 go to 2 until no point is wrong    │  │     .
    ─: Gram matrix ───┤  │       .    [o]x3
      - text: x1  x2  x3   y  α         │  │         .
      - text: x1 (3, 3)  18  21   6  +1  1         │  │           .
      - text: x2 (4, 3)  21  25   7  +1  0         │0 ┤             .
    >: x3 (1, 1)   6   7   2  -1  3         │  │               .
    ─: Updates ─── 5 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3   b       w     │           0         2         4
      - text: '3     x3   1   0   2  -1  (1, 1)     │w = 0: no line, every score is -2'
    >: 4     x3   1   0   3  -2  (0, 0)     │[ ] current  . before …
    ─: Working ───┴─── update 4   epoch 4   η = 1   exact ─
      - text: Σ αj·yj·Gj3 + b = 1·1·6 + 0·1·7 + 2·(-1)·2 - 1 = 1
      - text: α3 = 2 + 1 = 3     b = -1 + 1·(-1) = -2
    ─: Lesson: 对偶形式 ─── page 9/15 ─
      - text: 再用 x3 更新一次，α = (1, 0, 3)，b = -2，x3 终于分对了。算法结束了吗？如果没
      - text: 有，请选出一个误分类点。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: dual 10
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │  │x(2)                  [+]x1 + x2
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: '>    αi += η, b += η yi               │2 ┤'
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │             o x3
      - text: x1  x2  x3   y  α         │  │
    >: x1 (3, 3)  18  21   6  +1  2         │  │
      - text: x2 (4, 3)  21  25   7  +1  0         │0 ┤
      - text: x3 (1, 1)   6   7   2  -1  3         │  │
    ─: Updates ─── 6 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3   b  w          │           0         2         4
      - text: 4     x3   1   0   3  -2  ?          │
    >: 5     x1   2   0   3  -1  ?          │+ class +1  o class -1  [ ] current
    ─: Working ───┴─── update 5   epoch 5   η = 1   exact ─
      - text: Σ αj·yj·Gj1 + b = 1·1·18 + 0·1·21 + 3·(-1)·6 - 2 = -2
      - text: α1 = 1 + 1 = 2     b = -2 + 1·1 = -1
    ─: Lesson: 对偶形式 ─── page 10/15 ─
      - text: x1 和 x2 的得分都是 -2。我们取了靠前的 x1，于是 α = (2, 0, 3)，b = -1。请从这
      - text: 里算到结束，再求出 w = Σ αj·yj·xj。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: dual 11
    ─: Algorithm, dual form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │  │x(2)   ╲_              + x1 + x2'
    ─: Gram matrix ───┤  │         ╲_                  positive
      - text: x1  x2  x3   y  α         │  │           ╲_
      - text: x1 (3, 3)  18  21   6  +1  2         │2 ┤             ╲_
      - text: x2 (4, 3)  21  25   7  +1  0         │  │               ╲_
      - text: x3 (1, 1)   6   7   2  -1  5         │  │             o x3╲_
    ─: Updates ─── 8 rows ↑ ─┤  │                   ╲_
      - text: k  point  α1  α2  α3   b       w     │  │                     ╲_
      - text: 2     x3   1   0   1   0  (2, 2)     │0 ┤                       ╲_
      - text: 3     x3   1   0   2  -1  (1, 1)     │  │ negative                ╲_
      - text: 4     x3   1   0   3  -2  (0, 0)     │  └───┬───┬───┬─── x(1)
      - text: 5     x1   2   0   3  -1  (3, 3)     │           0         2         4
      - text: 6     x3   2   0   4  -2  (2, 2)     │x(1) + x(2) - 3 = 0
    >: 7     x3   2   0   5  -3  (1, 1)     │+ class +1  o class -1
    ─: Working ─── more ↓   update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: w = Σ αi·yi·xi = 2·1·(3, 3) + 0·1·(4, 3) + 5·(-1)·(1, 1) = (1, 1)
    ─: Lesson: 对偶形式 ─── page 11/15 ─
      - text: 算法结束时 α = (2, 0, 5)。为什么 α2 仍然是 0？
      - text: '> 1  x2 从未被误分类'
      - text: 2  没有用 x2 更新过
      - text: 3  x2 在直线上
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: dual 12
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │3 ┤x(2)  ╲_                + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │        ╲_                   positive
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │          ╲_'
      - text: αi += η, b += η yi               │2 ┤            ╲_
      - text: '>4 go to 2 until no point is wrong    │  │              ╲_'
    ─: Gram matrix ───┤  │                ╲_
      - text: x1  x2  x3   y  α         │1 ┤            o x3  ╲_
      - text: x1 (3, 3)  18  21   6  +1  2         │  │                    ╲_
      - text: x2 (4, 3)  21  25   7  +1  0         │  │                      ╲_
      - text: x3 (1, 1)   6   7   2  -1  5         │0 ┤                        ╲_
    ─: Updates ─── 8 rows ↑ ─┤  │ negative                 ╲_
      - text: k  point  α1  α2  α3   b       w     │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 4     x3   1   0   3  -2  (0, 0)     │  -1     0     1     2     3     4     5
      - text: 5     x1   2   0   3  -1  (3, 3)     │x(1) + x(2) - 3 = 0
      - text: 6     x3   2   0   4  -2  (2, 2)     │+ class +1  o class -1
    >: 7     x3   2   0   5  -3  (1, 1)     │
    ─: Working ─── more ↓   update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: w = Σ αi·yi·xi = 2·1·(3, 3) + 0·1·(4, 3) + 5·(-1)·(1, 1) = (1, 1)
    ─: Lesson: 对偶形式 ─── page 12/15 ─
      - text: 模型是 w = 2·(3, 3) - 5·(1, 1) = (1, 1)，b = 2 - 5 = -3，与原始形式的结果完全
      - text: 相同。两种形式是同一个过程的两种记法。在任何一步按 f，都可以在两者之间切换。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: dual 13
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │  │x(2)                      + x3'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: αi += η, b += η yi               │2 ┤                + x1
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Gram matrix ───┤  │                     o x2
      - text: x1  x2  x3   y  α         │  │
      - text: x1 (1, 2)   ?   ?   ?  +1  0         │  │
      - text: x2 (2, 1)   ?   ?   ?  -1  0         │0 ┤
      - text: x3 (3, 3)   ?   ?   ?  +1  0         │  │
    ─: Updates ───┤  └─┬───┬───┬───┬ x(1)
      - text: k  point  α1  α2  α3  b       w      │   -2         0         2         4
    >: 0          0   0   0  0  (0, 0)      │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
    ─: Lesson: 对偶形式 ─── page 13/15 ─
      - text: 换一组点：x1 = (1, 2)，x2 = (2, 1)，x3 = (3, 3)。对偶形式总是从 Gram 矩阵开
      - text: 始，请把它填好。
      - text: Fill in these entries of the Gram matrix.
      - text: G11 [    ]  G12 [    ]  G13 [    ]  G22 [    ]  G23 [    ]  G33 [    ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: dual 14
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │  │x(2)                      + x3
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │  │'
      - text: αi += η, b += η yi               │2 ┤                + x1
      - text: '>4 go to 2 until no point is wrong    │  │'
    ─: Gram matrix ───┤  │                     o x2
      - text: x1  x2  x3   y  α         │  │
      - text: x1 (1, 2)   5   4   9  +1  1         │  │
      - text: x2 (2, 1)   4   5   9  -1  6         │0 ┤
      - text: x3 (3, 3)   9   9  18  +1  3         │  │
    ─: Updates ─── 11 rows ↑ ─┤  └─┬───┬───┬───┬ x(1)
      - text: k  point  α1  α2  α3  b  w          │   -2         0         2         4
      - text: 9     x3   1   5   3  ?  ?          │
    >: 10     x2   1   6   3  ?  ?          │+ class +1  o class -1
    ─: Working ───┴─ update 10   epoch 11   η = 1   exact ─
    ─: Lesson: 对偶形式 ─── page 14/15 ─
      - text: 考试常常给出 α，要你求直线。在这组点上，算法结束时 α = (1, 6, 3)。请求出 w = Σ
      - text: αj·yj·xj 和 b = Σ αj·yj。
      - text: Work out w and b from α.
      - text: w1 [      ]  w2 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: dual 15
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │ 2 ┤x(2)           + x1'
      - text: 2 pick a point (xi, yi)              │   │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │   │'
      - text: αi += η, b += η yi               │ 1 ┤                           o x2
      - text: 4 go to 2 until no point is wrong    │   │
    ─: Gram matrix ───┤   │
      - text: x1  x2  x3   y  α        │ 0 ┤
      - text: x1 (1, 2)   ?   ?   ?  +1  0        │   │
      - text: x2 (3, 1)   ?   ?   ?  -1  0        │   │
      - text: x3 (1, -1)   ?   ?   ?  -1  0        │-1 ┤               o x3
    ─: Updates ───┤   │
      - text: k  point  α1  α2  α3  b  w           │   └───┬───┬───┬───┬───┬─── x(1)
    >: 0          0   0   0  0  ?           │      -1     0     1     2     3     4
      - text: │
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
    ─: Lesson: 对偶形式 ─── page 15/15 ─
      - text: 最后是一道新题，请用对偶形式从头算到尾。
      - text: Fill in these entries of the Gram matrix.
      - text: G11 [    ]  G12 [    ]  G13 [    ]  G22 [    ]  G23 [    ]  G33 [    ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: order 1
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │3 ┤x(2)  ╲_                + x1  + x2'
    ─: Points ───┤  │        ╲_                   positive
      - text: x(1)  x(2)   y  score            │  │          ╲_
      - text: x1     3     3  +1      3            │2 ┤            ╲_
      - text: x2     4     3  +1      4            │  │              ╲_
      - text: x3     1     1  -1     -1            │  │                ╲_
    ─: Updates ───┤1 ┤            o x3  ╲_
      - text: k  point       w   b                 │  │                    ╲_
      - text: 0         (0, 0)   0                 │  │                      ╲_
      - text: 1     x1  (3, 3)   1                 │0 ┤                        ╲_
      - text: 2     x3  (2, 2)   0                 │  │ negative                 ╲_
      - text: 3     x3  (1, 1)  -1                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 4     x3  (0, 0)  -2                 │  -1     0     1     2     3     4     5
      - text: 5     x1  (3, 3)  -1                 │x(1) + x(2) - 3 = 0
      - text: 6     x3  (2, 2)  -2                 │+ class +1  o class -1
    >: 7     x3  (1, 1)  -3                 │
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 正确答案不止一个 ─── page 1/9 ─
      - text: 这个过程你已经熟悉了：更新 7 次，得到 x(1) + x(2) - 3 = 0。但算法只说“选取一个
      - text: 点”，而我们总是从 x1 数起，取第一个误分类点。这种顺序叫作 restart。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: order 2
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │3 ┤x(2)                    + x1  + x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │
      - text: x(1)  x(2)   y  score            │1 ┤            o x3
      - text: x1     3     3  +1      ?            │  │
      - text: x2     4     3  +1      ?            │  │
      - text: x3     1     1  -1      ?            │0 ┤
    ─: Updates ───┤  │
      - text: k  point       w  b                  │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0         (0, 0)  0                  │  -1     0     1     2     3     4     5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 正确答案不止一个 ─── page 2/9 ─
      - text: 重新开始，这次按 x2、x3、x1 的顺序循环访问各点。请一直算到结束。
      - text: Which point does the order update next? Type its number, or 0 if none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: order 3
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: 2 pick a point (xi, yi)              │  │x(2)              │          positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │3 ┤ negative         │x1 +   + x2'
      - text: w += η yi xi, b += η yi          │  │                  │
      - text: '>4 go to 2 until no point is wrong    │2 ┤                  │'
    ─: Points ───┤  │                  │
      - text: x(1)  x(2)   y  score            │1 ┤              o x3│
      - text: x1     3     3  +1      1            │  │                  │
      - text: x2     4     3  +1      2            │0 ┤                  │
      - text: x3     1     1  -1     -1            │  │                  │
    ─: Updates ─── 5 rows ↑ ─┤  └──┬───┬───┬───┬───┬───┬───┬───┬─ x(1)
      - text: k  point       w   b                 │    -2  -1   0   1   2   3   4   5   6
      - text: 3     x3  (2, 1)  -1                 │x(1) - 2 = 0
    >: 4     x3  (1, 0)  -2                 │+ class +1  o class -1
    ─: Working ───┴─── update 4   epoch 4   η = 1   exact ─
      - text: 'The run converged after 4 updates: epoch 4 found no mistake.'
      - text: f(x) = sign(x(1) - 2)
    ─: Lesson: 正确答案不止一个 ─── page 3/9 ─
      - text: 这种顺序得到直线 x(1) - 2 = 0，前一种得到 x(1) + x(2) - 3 = 0。哪个才是正确答
      - text: 案？
      - text: '> 1  这一条，因为更新次数更少'
      - text: 2  另一条，因为它用到了两个特征
      - text: 3  两条都对
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: order 4
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │3 ┤x(2)  ╲_                + x1  + x2'
    ─: Points ───┤  │        ╲_                   positive
      - text: x(1)  x(2)   y  score            │  │          ╲_
      - text: x1     3     3  +1      3            │2 ┤            ╲_
      - text: x2     4     3  +1      4            │  │              ╲_
      - text: x3     1     1  -1     -1            │  │                ╲_
    ─: Updates ─── 8 rows ↑ ─┤1 ┤            o x3  ╲_
      - text: k  point       w   b                 │  │                    ╲_
      - text: 1     x1  (3, 3)   1                 │  │                      ╲_
      - text: 2     x3  (2, 2)   0                 │0 ┤                        ╲_
      - text: 3     x3  (1, 1)  -1                 │  │ negative                 ╲_
      - text: 4     x3  (0, 0)  -2                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 5     x1  (3, 3)  -1                 │  -1     0     1     2     3     4     5
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 6   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 6 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 正确答案不止一个 ─── page 4/9 ─
      - text: 多数程序用的顺序叫作 cyclic：更新之后接着看下一个点，到末尾再从头开始。把所有
      - text: 点扫描一遍叫作一轮（epoch），按 ] 和 [ 可以逐轮移动。这次运行在 5 轮里更新了 7
      - text: 次，第 6 轮没有发现误分类点。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: order 5
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)   ╲_              + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │         ╲_                  positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │           ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤             ╲_
      - text: '>4 go to 2 until no point is wrong    │  │               ╲_'
    ─: Points ───┤  │             o x3╲_
      - text: x(1)  x(2)   y  score            │  │                   ╲_
      - text: x1     3     3  +1      3            │  │                     ╲_
      - text: x2     4     3  +1      4            │0 ┤                       ╲_
      - text: x3     1     1  -1     -1            │  │ negative                ╲_
    ─: Updates ─── 8 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point       w   b                 │           0         2         4
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 6   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 6 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 正确答案不止一个 ─── page 5/9 ─
      - text: 按 cyclic 顺序，算法什么时候才可以停止？
      - text: '> 1  刚更新过的点分对了的时候'
      - text: 2  最后一次更新之后，所有点都检查过的时候
      - text: 3  到达最后一个点的时候
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: order 6
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │3 ┤x(2)                    +!x1  +!x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │
      - text: x(1)  x(2)   y  score            │1 ┤            o!x3
      - text: x1     3     3  +1      0 !          │  │
      - text: x2     4     3  +1      0 !          │  │
      - text: x3     1     1  -1      0 !          │0 ┤
    ─: Updates ───┤  │
      - text: k  point       w  b                  │  └┬───┬───┬───┬───┬───┬─ x(1)
    >: 0         (0, 0)  0                  │  -1     0     1     2     3     4     5
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1  ! 3 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 正确答案不止一个 ─── page 6/9 ─
      - text: 对于恰好为 0 的得分，各教材的规定也不同。此前它总是算作误分类。许多教材则规定
      - text: sign(0) = +1：得分为 0 时预测 +1，对正实例点来说就是分对了。还有的规定预测
      - text: '-1。开始时所有得分都是 0，所以第一步就有区别。'
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: order 7
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │  │x(2)                   + x1 + x2'
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if sign(w·xi + b) ≠ yi:            │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │             o x3
      - text: x(1)  x(2)   y  score            │  │
      - text: x1     3     3  +1      ?            │  │
      - text: x2     4     3  +1      ?            │0 ┤
      - text: x3     1     1  -1      ?            │  │
    ─: Updates ───┤  └───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │           0         2         4
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 正确答案不止一个 ─── page 7/9 ─
      - text: 规定 sign(0) = +1，从 w = 0，b = 0 开始。按 x1、x2、x3 的顺序，第一个误分类点
      - text: 是哪个？
      - text: Which point does the order update next? Type its number, or 0 if none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: order 8
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │3 ┤x(2)  ╲_                + x1  + x2'
    ─: Points ───┤  │        ╲_                   positive
      - text: x(1)  x(2)   y  score            │  │          ╲_
      - text: x1     3     3  +1      3            │2 ┤            ╲_
      - text: x2     4     3  +1      4            │  │              ╲_
      - text: x3     1     1  -1     -1            │  │                ╲_
    ─: Updates ─── 8 rows ↑ ─┤1 ┤            o x3  ╲_
      - text: k  point         w   b               │  │                    ╲_
      - text: 1     x3  (-1, -1)  -1               │  │                      ╲_
      - text: 2     x1    (2, 2)   0               │0 ┤                        ╲_
      - text: 3     x3    (1, 1)  -1               │  │ negative                 ╲_
      - text: 4     x3    (0, 0)  -2               │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 5     x1    (3, 3)  -1               │  -1     0     1     2     3     4     5
      - text: 6     x3    (2, 2)  -2               │x(1) + x(2) - 3 = 0
    >: 7     x3    (1, 1)  -3               │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 6   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 6 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 正确答案不止一个 ─── page 8/9 ─
      - text: 于是表的第一行就不一样了。当你的答案与书上不同时，先别急着查计算，先看两件事：
      - text: 它按什么顺序选点，得分为 0 时怎样处理。按 s 可以修改这两项设置，结果会立即更
      - text: 新。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: order 9
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │ 4 ┤x(2)'
      - text: 2 pick a point (xi, yi)              │   │                        + x2
      - text: '3 if yi(w·xi + b) ≤ 0:               │ 2 ┤'
      - text: w += η yi xi, b += η yi          │   │
    ─: Points ───┤ 0 ┤
      - text: x(1)  x(2)   y  score            │   │                o x4
      - text: x1    -2    -3  -1      ?            │-2 ┤
      - text: x2     4     3  +1      ?            │   │            o x1      + x3
      - text: x3     3    -3  +1      ?            │-4 ┤
      - text: x4     0    -1  -1      ?            │   │
    ─: Updates ───┤   └┬───┬───┬───┬───┬───┬───┬───┬── x(1)
      - text: k  point       w  b                  │   -8  -6  -4  -2   0   2   4   6   8
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 正确答案不止一个 ─── page 9/9 ─
      - text: 一道新题，按 cyclic 顺序，得分为 0 仍算误分类。每次更新后，从下一个点接着往下
      - text: 检查。
      - text: Which point does the order update next? Type its number, or 0 if none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: rate 1
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │3 ┤x(2)  ╲_                + x1  + x2'
    ─: Points ───┤  │        ╲_                   positive
      - text: x(1)  x(2)   y  score            │  │          ╲_
      - text: x1     3     3  +1      3            │2 ┤            ╲_
      - text: x2     4     3  +1      4            │  │              ╲_
      - text: x3     1     1  -1     -1            │  │                ╲_
    ─: Updates ─── 8 rows ↑ ─┤1 ┤            o x3  ╲_
      - text: k  point       w   b                 │  │                    ╲_
      - text: 1     x1  (3, 3)   1                 │  │                      ╲_
      - text: 2     x3  (2, 2)   0                 │0 ┤                        ╲_
      - text: 3     x3  (1, 1)  -1                 │  │ negative                 ╲_
      - text: 4     x3  (0, 0)  -2                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 5     x1  (3, 3)  -1                 │  -1     0     1     2     3     4     5
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 学习率 ─── page 1/9 ─
      - text: 学习率 η 决定每次更新的幅度：w 加上 η·y·x，b 加上 η·y。η = 1 时，这三个点需要
      - text: 更新 7 次，最后 w = (1, 1)，b = -3。教材通常要求 0 < η ≤ 1。我们来看看取小一些
      - text: 会怎样。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rate 2
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)                   + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '>3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: 4 go to 2 until no point is wrong    │  │
    ─: Points ───┤  │╲_          [o]!x3
      - text: x(1)  x(2)   y  score            │  │  ╲_
      - text: x1     3     3  +1    9.5            │  │    ╲_
      - text: x2     4     3  +1     11            │0 ┤      ╲_
    >: x3     1     1  -1    3.5 !          │  │        ╲_
    ─: Updates ───┤  └───┬───┬───┬─── x(1)
      - text: k  point           w    b            │           0         2         4
      - text: 0             (0, 0)    0            │1.5·x(1) + 1.5·x(2) + 0.5 = 0
    >: 1     x1  (1.5, 1.5)  0.5            │! 1 wrong  [ ] current …
    ─: Working ───┴─ update 1   epoch 2   η = 0.5   exact ─
      - text: w·x3 + b = 1.5·1 + 1.5·1 + 0.5 = 3.5
      - text: y3·3.5 = (-1)·3.5 = -3.5 ≤ 0, so x3 is misclassified.
    ─: Lesson: 学习率 ─── page 2/9 ─
      - text: η = 0.5 时，用 x1 做第一次更新，得到 w = 0.5·(3, 3) = (1.5, 1.5)，b = 0.5。请
      - text: 做第二次更新。
      - text: Update on x3. What are the new values?
      - text: w1 [      ]  w2 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: rate 3
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)                   + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │                             positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: '>    w += η yi xi, b += η yi          │2 ┤'
      - text: 4 go to 2 until no point is wrong    │  │╲_
    ─: Points ───┤  │. ╲_        [o]!x3
      - text: x(1)  x(2)   y  score            │  │  . ╲_
      - text: x1     3     3  +1      6            │  │    . ╲_
      - text: x2     4     3  +1      7            │0 ┤      . ╲_
    >: x3     1     1  -1      2 !          │  │        . ╲_
    ─: Updates ─── 3 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point           w    b            │           0         2         4
      - text: 1     x1  (1.5, 1.5)  0.5            │x(1) + x(2) = 0
    >: 2     x3      (1, 1)    0            │! 1 wrong  [ ] current  . before …
    ─: Working ───┴─ update 2   epoch 2   η = 0.5   exact ─
      - text: w·x3 + b = 1.5·1 + 1.5·1 + 0.5 = 3.5
      - text: w = (1.5, 1.5) + 0.5·(-1)·(1, 1) = (1, 1)     b = 0.5 + 0.5·(-1) = 0
    ─: Lesson: 学习率 ─── page 3/9 ─
      - text: 猜一猜：η = 1 需要更新 7 次，η = 0.5 需要多少次？
      - text: '> 1  大约 14 次，因为每步只有一半长'
      - text: 2  正好 7 次
      - text: 3  更少，因为步子小不会走过头
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: rate 4
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)  ╲_                + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │        ╲_                   positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │          ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤            ╲_
      - text: '>4 go to 2 until no point is wrong    │  │              ╲_'
    ─: Points ───┤  │                ╲_
      - text: x(1)  x(2)   y  score            │1 ┤            o x3  ╲_
      - text: x1     3     3  +1    1.5            │  │                    ╲_
      - text: x2     4     3  +1      2            │  │                      ╲_
      - text: x3     1     1  -1   -0.5            │0 ┤                        ╲_
    ─: Updates ─── 8 rows ↑ ─┤  │ negative                 ╲_
      - text: k  point           w     b           │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 5     x1  (1.5, 1.5)  -0.5           │  -1     0     1     2     3     4     5
      - text: 6     x3      (1, 1)    -1           │0.5·x(1) + 0.5·x(2) - 1.5 = 0
    >: 7     x3  (0.5, 0.5)  -1.5           │+ class +1  o class -1
    ─: Working ───┴─ update 7   epoch 8   η = 0.5   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(0.5·x(1) + 0.5·x(2) - 1.5)
    ─: Lesson: 学习率 ─── page 4/9 ─
      - text: 最后得到 w = (0.5, 0.5)，b = -1.5。把 0.5x(1) + 0.5x(2) - 1.5 = 0 两边乘以 2，
      - text: 就是原来那条直线。从零出发时，η 只改变数值的大小，不会改变直线，也不会改变更新
      - text: 次数。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rate 5
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)   ╲_              + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │         ╲_                  positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │           ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤             ╲_
      - text: '>4 go to 2 until no point is wrong    │  │               ╲_'
    ─: Points ───┤  │             o x3╲_
      - text: x(1)  x(2)   y  score            │  │                   ╲_
      - text: x1     3     3  +1    1.5            │  │                     ╲_
      - text: x2     4     3  +1      2            │0 ┤                       ╲_
      - text: x3     1     1  -1   -0.5            │  │ negative                ╲_
    ─: Updates ─── 8 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point           w     b           │           0         2         4
      - text: 6     x3      (1, 1)    -1           │0.5·x(1) + 0.5·x(2) - 1.5 = 0
    >: 7     x3  (0.5, 0.5)  -1.5           │+ class +1  o class -1
    ─: Working ───┴─ update 7   epoch 8   η = 0.5   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(0.5·x(1) + 0.5·x(2) - 1.5)
    ─: Lesson: 学习率 ─── page 5/9 ─
      - text: 在对偶形式中，η = 1 时最后 α = (2, 0, 5)。η = 0.5 时呢？
      - text: '> 1  α = (1, 0, 2.5)'
      - text: 2  α = (2, 0, 5)
      - text: 3  α = (4, 0, 10)
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: rate 6
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │3 ┤x(2)           positive + x1  + x2'
    ─: Points ───┤  │
      - text: x(1)  x(2)   y  score            │  │
      - text: x1     3     3  +1      5            │2 ┤
      - text: x2     4     3  +1      5            │  │
      - text: x3     1     1  -1     -1            │  │───
    ─: Updates ─── 11 rows ↑ ─┤1 ┤            o x3
      - text: k  point        w   b               │  │
      - text: 3     x3  (-1, 2)  -1               │  │
      - text: 4     x3  (-2, 1)  -2               │0 ┤
      - text: 5     x1   (1, 4)  -1               │  │                             negative
      - text: 6     x3   (0, 3)  -2               │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 7     x3  (-1, 2)  -3               │  -1     0     1     2     3     4     5
      - text: 8     x1   (2, 5)  -2               │3·x(2) - 4 = 0
      - text: 9     x3   (1, 4)  -3               │+ class +1  o class -1
    >: 10     x3   (0, 3)  -4               │
    ─: Working ───┴─ update 10   epoch 11   η = 1   exact ─
      - text: 'The run converged after 10 updates: epoch 11 found no mistake.'
      - text: f(x) = sign(3·x(2) - 4)
    ─: Lesson: 学习率 ─── page 6/9 ─
      - text: 现在不从零出发，而从一个不好的初值 w = (-2, 1) 出发。初值不会随 η 缩放，所以要
      - text: 靠更新把它扳过来。η = 1 时需要更新 10 次。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rate 7
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = w0, b = 0                      │  │x(2)          positive + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: w += η yi xi, b += η yi          │2 ┤
      - text: '>4 go to 2 until no point is wrong    │  │_____________________________________'
    ─: Points ───┤  │             o x3
      - text: x(1)  x(2)   y  score            │  │
      - text: x1     3     3  +1      5            │  │
      - text: x2     4     3  +1      5            │0 ┤
      - text: x3     1     1  -1     -1            │  │                             negative
    ─: Updates ─── 11 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point       w   b                │           0         2         4
      - text: 9     x3  (1, 4)  -3                │3·x(2) - 4 = 0
    >: 10     x3  (0, 3)  -4                │+ class +1  o class -1
    ─: Working ───┴─ update 10   epoch 11   η = 1   exact ─
      - text: 'The run converged after 10 updates: epoch 11 found no mistake.'
      - text: f(x) = sign(3·x(2) - 4)
    ─: Lesson: 学习率 ─── page 7/9 ─
      - text: 再猜一猜：从 w = (-2, 1) 出发，η = 0.1 会怎样？
      - text: '> 1  还是同样的 10 次更新'
      - text: 2  永远不收敛
      - text: 3  走另一条路，而且多半更长
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: rate 8
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │3 ┤x(2)                    + x1  + x2'
    ─: Points ───┤  │ positive                  __╱
      - text: x(1)  x(2)   y  score            │  │                       ___╱
      - text: x1     3     3  +1    1.3            │2 ┤                   ___╱
      - text: x2     4     3  +1    0.4            │  │                __╱
      - text: x3     1     1  -1   -0.1            │  │            ___╱
    ─: Updates ─── 23 rows ↑ ─┤1 ┤         __╱o x3
      - text: k  point            w     b         │  │     ___╱
      - text: 15     x2  (-0.7, 1.9)  -0.3         │  │  __╱
      - text: 16     x3  (-0.8, 1.8)  -0.4         │0 ┤_╱
      - text: 17     x3  (-0.9, 1.7)  -0.5         │  │                             negative
      - text: 18     x3    (-1, 1.6)  -0.6         │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 19     x3  (-1.1, 1.5)  -0.7         │  -1     0     1     2     3     4     5
      - text: 20     x2  (-0.7, 1.8)  -0.6         │-0.9·x(1) + 1.6·x(2) - 0.8 = 0
      - text: 21     x3  (-0.8, 1.7)  -0.7         │+ class +1  o class -1
    >: 22     x3  (-0.9, 1.6)  -0.8         │
    ─: Working ─── update 22   epoch 23   η = 0.1   exact ─
      - text: 'The run converged after 22 updates: epoch 23 found no mistake.'
      - text: f(x) = sign(-0.9·x(1) + 1.6·x(2) - 0.8)
    ─: Lesson: 学习率 ─── page 8/9 ─
      - text: 结果更新了 22 次，得到的直线也不同。可见 η 的作用是相对于初值而言的：步子小，
      - text: 初值的影响就大；步子大，初值很快就被淹没。按 s，试试 eta = 10。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rate 9
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │ 4 ┤x(2)               + x2'
      - text: 2 pick a point (xi, yi)              │   │
      - text: '3 if yi(w·xi + b) ≤ 0:               │   │'
      - text: w += η yi xi, b += η yi          │ 2 ┤
      - text: 4 go to 2 until no point is wrong    │   │
    ─: Points ───┤   │
      - text: x(1)  x(2)   y  score            │ 0 ┤                   o x1
      - text: x1     2     0  -1      ?            │   │
      - text: x2     2     4  +1      ?            │   │
      - text: x3     3    -2  -1      ?            │-2 ┤                      o x3
    ─: Updates ───┤   │
      - text: k  point       w  b                  │   └─┬───┬───┬───┬───┬─── x(1)
    >: 0         (0, 0)  0                  │    -4    -2     0     2     4     6
      - text: '│w = 0: no line, every score is 0'
      - text: │+ class +1  o class -1
    ─: Working ───┴─ update 0   epoch 0   η = 0.5   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 学习率 ─── page 9/9 ─
      - text: 一道新题，从零出发，η = 0.5。别忘了 w 和 b 的更新都要乘以 η。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: gates 1
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -0.2                   │    │x(2)                      ╱'
      - text: 2 pick a point (xi, yi)              │  1 ┤         o x2            + x4
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │ negative               ╱'
      - text: w += η yi xi                     │    │                        ╱
      - text: 4 go to 2 until no point is wrong    │    │                       ╱
    ─: Points ───┤0.5 ┤                      ╱
      - text: x(1)  x(2)   y  score            │    │                      ╱
      - text: x1     0     0  -1   -0.2            │    │                     ╱
      - text: x2     0     1  -1   -0.3            │    │                    ╱
      - text: x3     1     0  -1    0.1 !          │  0 ┤         o x1       ╱    o!x3
      - text: x4     1     1  +1      0            │    │                   ╱       positive
    ─: Updates ───┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point            w     b          │    -0.5      0      0.5      1      1.5
    >: 0         (0.3, -0.1)  -0.2          │0.3·x(1) - 0.1·x(2) - 0.2 = 0
      - text: │+ class 1  o class 0  ! 1 wrong
    ─: Working ───┴─ update 0   epoch 0   η = 0.1   exact ─
      - text: Start from w = (0.3, -0.1) and b = -0.2.
    ─: Lesson: 逻辑门：与门和或门 ─── page 1/10 ─
      - text: 神经网络课程常从逻辑门讲起。与门（AND）有两个输入，各取 0 或 1，只有两个都是 1
      - text: 时才输出 1。它的真值表就是正方形四个角上的四个点。这类教材把标记写作 1 和 0，
      - text: 在我们的公式里就是 y = +1 和 y = -1。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: gates 2
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = w0, b = -0.2                   │  1 ┤x(2)     o x2            + x4'
      - text: 2 pick a point (xi, yi)              │    │ negative               ╱
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │                        ╱'
      - text: w += η yi xi                     │    │                       ╱
    ─: Points ───┤0.5 ┤                      ╱
      - text: x(1)  x(2)   y  score            │    │                      ╱
      - text: x1     0     0  -1   -0.2            │    │                     ╱
      - text: x2     0     1  -1   -0.3            │    │                    ╱
      - text: x3     1     0  -1    0.1 !          │  0 ┤         o x1       ╱    o!x3
      - text: x4     1     1  +1      0            │    │                   ╱       positive
    ─: Updates ───┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point            w     b          │    -0.5      0      0.5      1      1.5
    >: 0         (0.3, -0.1)  -0.2          │0.3·x(1) - 0.1·x(2) - 0.2 = 0
      - text: │+ class 1  o class 0  ! 1 wrong
    ─: Working ───┴─ update 0   epoch 0   η = 0.1   exact ─
      - text: Start from w = (0.3, -0.1) and b = -0.2.
    ─: Lesson: 逻辑门：与门和或门 ─── page 2/10 ─
      - text: 它们说，当 w·x 达到阈值时输出 1，比如 w·x ≥ 5。写成 w·x + b ≥ 0 时，b 是多少？
      - text: '> 1  b = 5'
      - text: 2  b = -5
      - text: 3  b = 0
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: gates 3
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = w0, b = -0.2                   │    │x(2)                      ╱'
      - text: 2 pick a point (xi, yi)              │  1 ┤         o x2            + x4
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │ negative               ╱'
      - text: w += η yi xi                     │    │                        ╱
      - text: 4 go to 2 until no point is wrong    │    │                       ╱
    ─: Points ───┤0.5 ┤                      ╱
      - text: x(1)  x(2)   y  score            │    │                      ╱
      - text: x1     0     0  -1   -0.2            │    │                     ╱
      - text: x2     0     1  -1   -0.3            │    │                    ╱
      - text: x3     1     0  -1    0.1 !          │  0 ┤         o x1       ╱    o!x3
      - text: x4     1     1  +1      0            │    │                   ╱       positive
    ─: Updates ───┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point            w     b          │    -0.5      0      0.5      1      1.5
    >: 0         (0.3, -0.1)  -0.2          │0.3·x(1) - 0.1·x(2) - 0.2 = 0
      - text: │+ class 1  o class 0  ! 1 wrong
    ─: Working ───┴─ update 0   epoch 0   η = 0.1   exact ─
      - text: Start from w = (0.3, -0.1) and b = -0.2.
    ─: Lesson: 逻辑门：与门和或门 ─── page 3/10 ─
      - text: 它们的学习规则是 w ← w + η·(目标 - 输出)·x。误差“目标 - 输出”在分对时为 0，该
      - text: 输出 1 却没有时为 +1，该输出 0 却没有时为 -1。所以这还是原来的规则：出错时加上
      - text: 或减去 η·x。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: gates 4
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = w0, b = -0.2                   │    │x(2)                      .       ╱
      - text: 2 pick a point (xi, yi)              │  1 ┤         o x2            +!x4    ╱
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │ negative               .       ╱'
      - text: '>    w += η yi xi                     │    │                        .      ╱'
      - text: 4 go to 2 until no point is wrong    │    │                       .      ╱
    ─: Points ───┤0.5 ┤                      .      ╱
      - text: x(1)  x(2)   y  score            │    │                      .     ╱
      - text: x1     0     0  -1   -0.2            │    │                     .     ╱
      - text: x2     0     1  -1   -0.3            │    │                    .     ╱
    >: x3     1     0  -1      0 !          │  0 ┤         o x1       .   [o]!x3
      - text: x4     1     1  +1   -0.1 !          │    │                   .    ╱  positive
    ─: Updates ───┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point            w     b          │    -0.5      0      0.5      1      1.5
      - text: 0         (0.3, -0.1)  -0.2          │0.2·x(1) - 0.1·x(2) - 0.2 = 0
    >: 1     x3  (0.2, -0.1)  -0.2          │! 2 wrong  [ ] current  . before …
    ─: Working ───┴─ update 1   epoch 1   η = 0.1   exact ─
      - text: w·x3 + b = 0.3·1 + (-0.1)·0 - 0.2 = 0.1
      - text: w = (0.3, -0.1) + 0.1·(-1)·(1, 0) = (0.2, -0.1)
    ─: Lesson: 逻辑门：与门和或门 ─── page 4/10 ─
      - text: 取初值 w = (0.3, -0.1)，η = 0.1，阈值固定为 0.2，按表的顺序循环。x1 和 x2 分对
      - text: 了。x3 = (1, 0) 的得分是 0.3 - 0.2 = 0.1，输出 1，而目标是 0。于是 w = (0.3,
      - text: '-0.1) - 0.1·(1, 0) = (0.2, -0.1)。'
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: gates 5
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: 1 w = w0, b = -0.2                   │  1 ┤x(2)     o x2           [+]!x4   ╱
      - text: 2 pick a point (xi, yi)              │    │ negative                       ╱
      - text: '>3 if sign(w·xi + b) ≠ yi:            │    │                               ╱'
      - text: w += η yi xi                     │    │                              ╱
    ─: Points ───┤0.5 ┤                             ╱
      - text: x(1)  x(2)   y  score            │    │                            ╱
      - text: x1     0     0  -1   -0.2            │    │                           ╱
      - text: x2     0     1  -1   -0.3            │    │                          ╱
      - text: x3     1     0  -1      0 !          │  0 ┤         o x1            o!x3
    >: x4     1     1  +1   -0.1 !          │    │                        ╱  positive
    ─: Updates ───┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point            w     b          │    -0.5      0      0.5      1      1.5
      - text: 0         (0.3, -0.1)  -0.2          │0.2·x(1) - 0.1·x(2) - 0.2 = 0
    >: 1     x3  (0.2, -0.1)  -0.2          │! 2 wrong  [ ] current …
    ─: Working ───┴─ update 1   epoch 1   η = 0.1   exact ─
      - text: w·x4 + b = 0.2·1 + (-0.1)·1 - 0.2 = -0.1
      - text: sign(-0.1) = -1 ≠ y4, so x4 is misclassified.
    ─: Lesson: 逻辑门：与门和或门 ─── page 5/10 ─
      - text: 下一行是 x4 = (1, 1)，输出为 0，目标却是 1。请做更新。阈值是固定的，所以 b 不
      - text: 变。
      - text: Update on x4. What are the new values?
      - text: w1 [      ]  w2 [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: gates 6
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: 1 w = w0, b = -0.2                   │  1 ┤x(2)     o x2       .    + x4
      - text: 2 pick a point (xi, yi)              │    │ negative           .    │ positive
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │                    .    │'
      - text: '>    w += η yi xi                     │    │                    .    │'
    ─: Points ───┤0.5 ┤                    .    │
      - text: x(1)  x(2)   y  score            │    │                    .    │
      - text: x1     0     0  -1      ?            │    │                    .    │
      - text: x2     0     1  -1      ?            │    │                    .    │
    >: x3     1     0  -1      ?            │  0 ┤         o x1       .   [o]x3
      - text: x4     1     1  +1      ?            │    │                    .    │
    ─: Updates ─── 4 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point         w     b             │    -0.5      0      0.5      1      1.5
      - text: 2     x4  (0.3, 0)  -0.2             │0.2·x(1) - 0.2 = 0
    >: 3     x3  (0.2, 0)  -0.2             │[ ] current  . before …
    ─: Working ───┴─ update 3   epoch 2   η = 0.1   exact ─
      - text: w·x3 + b = 0.3·1 + 0·0 - 0.2 = 0.1
      - text: w = (0.3, 0) + 0.1·(-1)·(1, 0) = (0.2, 0)
    ─: Lesson: 逻辑门：与门和或门 ─── page 6/10 ─
      - text: 下一轮用 x3 更新后，w = (0.2, 0)。从 x4 接着检查，必要时再从头开始：下一个出错
      - text: 的是哪一行？记住，得分为 0 时输出 1。
      - text: Which point does the order update next? Type its number, or 0 if none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: gates 7
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = w0, b = -0.2                   │    │x(2)                   ╲_  positive
      - text: 2 pick a point (xi, yi)              │  1 ┤         o x2         x4 +_
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │                           ╲_'
      - text: w += η yi xi                     │    │                             ╲_
      - text: '>4 go to 2 until no point is wrong    │    │                               ╲_'
    ─: Points ───┤0.5 ┤                                 ╲_
      - text: x(1)  x(2)   y  score            │    │
      - text: x1     0     0  -1   -0.2            │    │
      - text: x2     0     1  -1   -0.1            │    │
      - text: x3     1     0  -1   -0.1            │  0 ┤         o x1            o x3
      - text: x4     1     1  +1      0            │    │ negative
    ─: Updates ─── 7 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point           w     b           │    -0.5      0      0.5      1      1.5
      - text: 4     x3    (0.1, 0)  -0.2           │0.1·x(1) + 0.1·x(2) - 0.2 = 0
      - text: 5     x4  (0.2, 0.1)  -0.2           │+ class 1  o class 0
    >: 6     x3  (0.1, 0.1)  -0.2           │
    ─: Working ───┴─ update 6   epoch 5   η = 0.1   exact ─
      - text: 'The run converged after 6 updates: epoch 5 found no mistake.'
      - text: f(x) = sign(0.1·x(1) + 0.1·x(2) - 0.2)
    ─: Lesson: 逻辑门：与门和或门 ─── page 7/10 ─
      - text: 更新 6 次后，w = (0.1, 0.1)：两个输入都为 1 才能达到阈值 0.2，这正是与门。直线
      - text: 恰好穿过 x4，这在这里没有问题，因为得分为 0 时输出 1。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: gates 8
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │x(2)                 ╲_    positive'
      - text: w += η yi xi                     │  1 ┤           o x2     x4 +_
      - text: '>4 go to 2 until no point is wrong    │    │                         ╲_'
    ─: Points ───┤    │                           ╲_
      - text: x(1)  x(2)   y  score            │0.5 ┤                             ╲_
      - text: x1     0     0  -1   -0.2            │    │                               ╲_
      - text: x2     0     1  -1   -0.1            │    │                                 ╲_
      - text: x3     1     0  -1   -0.1            │  0 ┤           o x1        o x3
      - text: x4     1     1  +1      0            │    │ negative
    ─: Updates ─── 7 rows ↑ ─┤    └───┬───┬───┬───┬───┬ x(1)
      - text: k  point           w     b           │        -0.5    0    0.5    1    1.5
      - text: 5     x4  (0.2, 0.1)  -0.2           │0.1·x(1) + 0.1·x(2) - 0.2 = 0
    >: 6     x3  (0.1, 0.1)  -0.2           │+ class 1  o class 0
    ─: Working ───┴─ update 6   epoch 5   η = 0.1   exact ─
      - text: 'The run converged after 6 updates: epoch 5 found no mistake.'
      - text: f(x) = sign(0.1·x(1) + 0.1·x(2) - 0.2)
    ─: Lesson: 逻辑门：与门和或门 ─── page 8/10 ─
      - text: 或门（OR）只要有一个输入为 1 就输出 1。保持 w = (0.1, 0.1)，阈值取多少能把它变
      - text: 成或门？
      - text: '> 1  0'
      - text: 2  0.1
      - text: 3  0.3
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: gates 9
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │  1 ┤x(2)     + x2            + x4'
      - text: 2 pick a point (xi, yi)              │    │
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │'
      - text: w += η yi xi, b += η yi          │    │
    ─: Points ───┤0.5 ┤
      - text: x(1)  x(2)   y  score            │    │
      - text: x1     0     0  -1      ?            │    │
      - text: x2     0     1  +1      ?            │    │
      - text: x3     1     0  +1      ?            │  0 ┤         o x1            + x3
      - text: x4     1     1  +1      ?            │    │
    ─: Updates ───┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │    -0.5      0      0.5      1      1.5
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ class 1  o class 0
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 逻辑门：与门和或门 ─── page 9/10 ─
      - text: 现在让它自己学会或门，偏置也一起学。从零出发，η = 1，b 也要加上误差，按表的顺
      - text: 序循环。得分为 0 时仍输出 1。
      - text: Which point does the order update next? Type its number, or 0 if none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: gates 10
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │    │x(2)   ╲_                  positive
      - text: 2 pick a point (xi, yi)              │  1 ┤      x2 +_              + x4
      - text: '3 if sign(w·xi + b) ≠ yi:            │    │           ╲_'
      - text: w += η yi xi, b += η yi          │    │             ╲_
      - text: '>4 go to 2 until no point is wrong    │    │               ╲_'
    ─: Points ───┤0.5 ┤                 ╲_
      - text: x(1)  x(2)   y  score            │    │                   ╲_
      - text: x1     0     0  -1     -1            │    │                     ╲_
      - text: x2     0     1  +1      0            │    │                       ╲_
      - text: x3     1     0  +1      0            │  0 ┤         o x1         x3 +_
      - text: x4     1     1  +1      1            │    │ negative                  ╲_
    ─: Updates ─── 6 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point       w   b                 │    -0.5      0      0.5      1      1.5
      - text: 4     x3  (1, 1)   0                 │x(1) + x(2) - 1 = 0
    >: 5     x1  (1, 1)  -1                 │+ class 1  o class 0
    ─: Working ───┴─── update 5   epoch 4   η = 1   exact ─
      - text: 'The run converged after 5 updates: epoch 4 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 1)
    ─: Lesson: 逻辑门：与门和或门 ─── page 10/10 ─
      - text: 考试时要留意一点：如果教材在标记为 +1 和 -1 时也用“目标 - 输出”，误差就是 +2
      - text: 或 -2，每一步都长一倍。按 s 看看 step、zero 和 bias，有了这几项设置，几乎任何
      - text: 教材都能对上。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: random 1
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │ 1000 ┤x(2)       !!!+     *+   *'
      - text: 2 pick a point (xi, yi)              │      │          ! !!!*         +
      - text: '3 if sign(w·xi + b) ≠ yi:            │      │       !       *   ++ * +'
      - text: w += η yi xi, b += η yi          │      │        ! ! !  ~  + +  + *+
      - text: 4 go to 2 until no point is wrong    │      │      ! !     ! ~+*  +  *
    ─: Points ─── 100 rows ↓ ─┤    0 ┤      !!!!! !!  ~  ++*+ +
      - text: x(1)  x(2)   y  score            │      │          !   ! ~+  ++ +
      - text: x1  -589    20  -1      0 !          │      │       ! ! !!  ! ~*       +
      - text: x2  -705  -367  -1      0 !          │      │        !!  !   !~*    +  +
      - text: x3  -359   902  -1      0 !          │      │         !  !     ~   +++
      - text: x4  -407  -783  -1      0 !          │-1000 ┤              !!!!~  +
    ─: Updates ───┤      └───┬───┬───┬─ x(1)
      - text: k  point       w  b                  │           -1000       0       1000
    >: 0         (0, 0)  0                  │g: w = 0: no line, every score is 0
      - text: │! 49 wrong  *8# several  ~ target f …
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 一百个随机点 ─── page 1/9 ─
      - text: 现在来做个实验。计算机先选定一条秘密的直线，叫作目标函数 f，图中用 ~ 画出；再
      - text: 随机生成 100 个点，坐标是 -1000 到 1000 之间的整数，并按它们在 f 的哪一侧给出
      - text: 标记。感知机只能看到点和标记，它学到的直线叫作 g。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: random 2
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │ 1000 ┤x(2)        !!+    *+  *'
      - text: 2 pick a point (xi, yi)              │      │        !  ! !!*   +   +
      - text: '3 if sign(w·xi + b) ≠ yi:            │  500 ┤         ! !!  +  *  *+ *'
      - text: w += η yi xi, b += η yi          │      │         !!  !! ~*+++ *+
    ─: Points ─── 100 rows ↓ ─┤    0 ┤        !!!!!!  ~+ **+*
      - text: x(1)  x(2)   y  score            │      │          !!  ! ~+*++   +
      - text: x1  -589    20  -1      0 !          │ -500 ┤         !  !! !!*
      - text: x2  -705  -367  -1      0 !          │      │         !!! !   ~  ++* +
      - text: x3  -359   902  -1      0 !          │-1000 ┤              !!!!~ +
      - text: x4  -407  -783  -1      0 !          │      │                  ~
    ─: Updates ───┤      └┬───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │     -2000   -1000     0     1000
    >: 0         (0, 0)  0                  │g: w = 0: no line, every score is 0
      - text: │! 49 wrong  *8# several  ~ target f …
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 一百个随机点 ─── page 2/9 ─
      - text: 开始之前先想一想：能肯定存在一条直线把这 100 个点分开吗？
      - text: '> 1  不能，因为点是随机的'
      - text: 2  能，f 本身就是
      - text: 3  只有两类各 50 个点时才能
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: random 3
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │ 1000 ┤x(2)       8oo! │   *+   *
      - text: 2 pick a point (xi, yi)              │      │ negative o o8o!│        +
      - text: '3 if sign(w·xi + b) ≠ yi:            │      │       8       !│  ++ * +'
      - text: '>    w += η yi xi, b += η yi          │      │        8 8 o  ~│ + +  + *+'
      - text: 4 go to 2 until no point is wrong    │      │      o o x1  o │+*  +  *
    ─: Points ─── 100 rows ↓ ─┤    0 ┤      88o[o]oo  │  ++*+ +
      - text: x(1)  x(2)   y    score          │      │          o   o │+  ++ +
    >: x1  -589    20  -1  -347322          │      │       o 8 oo  o│~*       +
      - text: x2  -705  -367  -1  -407906          │      │        oo  o   o~*    +  +
      - text: x3  -359   902  -1  -229492          │      │         o  o   │ ~   +++
      - text: x4  -407  -783  -1  -224064          │-1000 ┤              8o!!~  +   positive
    ─: Updates ───┤      └───┬───┬───┬─ x(1)
      - text: k  point           w   b             │           -1000       0       1000
      - text: '0             (0, 0)   0             │g: 589·x(1) - 20·x(2) - 1 = 0'
    >: 1     x1  (589, -20)  -1             │! 7 wrong  [ ] current  ~ target f …
    ─: Working ───┴─── update 1   epoch 1   η = 1   exact ─
      - text: w·x1 + b = 0·(-589) + 0·20 + 0 = 0
      - text: w = (0, 0) + 1·(-1)·(-589, 20) = (589, -20)     b = 0 + 1·(-1) = -1
    ─: Lesson: 一百个随机点 ─── page 3/9 ─
      - text: 这里规定得分为 0 时预测 +1，每次更新后从 x1 起重新检查。开始时 x1 = (-589, 20)
      - text: 的得分是 0，标记却是 -1，于是 w = (589, -20)，b = -1。只更新这一次，就只剩 7
      - text: 个误分类点了。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: random 4
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: 1 w = 0, b = 0                       │ 1000 ┤x(2)        88! │  *+  *
      - text: 2 pick a point (xi, yi)              │      │        o  o 8[+]! +   +
      - text: '>3 if sign(w·xi + b) ≠ yi:            │  500 ┤         o oo  !│ *  *+ *'
      - text: w += η yi xi, b += η yi          │      │         8o  oo │*+++ *+
    ─: Points ─── 100 rows ↑ ↓ ─┤    0 ┤        8o8ooo  │+ **+*
      - text: x(1)  x(2)   y    score          │      │ negative 8o  o │+*++   +
      - text: x4  -407  -783  -1  -224064          │ -500 ┤         o  o8 oo*
      - text: x5  -461  -396  -1  -263610          │      │         ooo o  │~  ++* +
      - text: x6  -632   406  -1  -380369          │-1000 ┤              8o!!~ +
    >: x7   -70   809  +1   -57411 !        │      │                │ ~      positive
    ─: Updates ───┤      └┬───┬───┬───┬─── x(1)
      - text: k  point           w   b             │     -2000   -1000     0     1000
      - text: '0             (0, 0)   0             │g: 589·x(1) - 20·x(2) - 1 = 0'
    >: 1     x1  (589, -20)  -1             │! 7 wrong  [ ] current  ~ target f …
    ─: Working ───┴─── update 1   epoch 2   η = 1   exact ─
      - text: w·x7 + b = 589·(-70) + (-20)·809 - 1 = -57411
      - text: sign(-57411) = -1 ≠ y7, so x7 is misclassified.
    ─: Lesson: 一百个随机点 ─── page 4/9 ─
      - text: 这 7 个点中的第一个是 x7 = (-70, 809)，y = +1。数变大了，规则还是一样。请用 x7
      - text: 做更新。
      - text: Update on x7. What are the new values?
      - text: w1 [      ]  w2 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: random 5
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │ 1000 ┤x(2)       !!!+ .   *+   *
      - text: 2 pick a point (xi, yi)              │      │    ╲__   ! !![+]x7      +
      - text: '3 if sign(w·xi + b) ≠ yi:            │      │       !__     *.  ++ * +'
      - text: '>    w += η yi xi, b += η yi          │      │        8 !_!  ~. + +  + *+'
      - text: 4 go to 2 until no point is wrong    │      │      o o    ╲!_.+*  +  *
    ─: Points ─── 100 rows ↑ ↓ ─┤    0 ┤      88o8o oo  ╲__++*+ +
      - text: x(1)  x(2)   y    score          │      │          o   o .! ╲++ + positive
      - text: x4  -407  -783  -1  -829020          │      │       o 8 oo  o.~!   ╲__ +
      - text: x5  -461  -396  -1  -551703          │      │        oo  o   o~!    ! ╲+_
      - text: x6  -632   406  -1    -7674          │      │         o  o   . ~   !!!   ╲__
    >: x7   -70   809  +1   601971          │-1000 ┤ negative     8o8o~  !         ╲_
    ─: Updates ───┤      └───┬───┬───┬─ x(1)
      - text: k  point           w   b             │           -1000       0       1000
      - text: '0             (0, 0)   0             │g: 519·x(1) + 789·x(2) = 0'
      - text: 1     x1  (589, -20)  -1             │! 23 wrong  [ ] current  *8# several
    >: 2     x7  (519, 789)   0             │. before  ~ target f …
    ─: Working ───┴─── update 2   epoch 2   η = 1   exact ─
      - text: w·x7 + b = 589·(-70) + (-20)·809 - 1 = -57411
      - text: w = (589, -20) + 1·1·(-70, 809) = (519, 789)     b = -1 + 1·1 = 0
    ─: Lesson: 一百个随机点 ─── page 5/9 ─
      - text: 误分类点从 7 个变成了 23 个。一次更新只顾一个点，可能连累别的点。按 u 逐次更
      - text: 新，或按 p 播放，看 g 怎样在 f 两边来回摆动。按 z 放大图形，再按一次还原。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: random 6
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: 2 pick a point (xi, yi)              │ 1000 ┤x(2)        88+    *+  * positive
      - text: '3 if sign(w·xi + b) ≠ yi:            │      │        o  o 88*   +   +'
      - text: w += η yi xi, b += η yi          │  500 ┤         o oo  +  *  *+ *
      - text: '>4 go to 2 until no point is wrong    │      │         8o  oo ╲*+++ *+'
    ─: Points ─── 100 rows ↓ ─┤    0 ┤        8o8ooo  ╲+ **+*
      - text: x(1)  x(2)   y     score         │      │          8o  o ╲+*++   +
      - text: x1  -589    20  -1  -1044123         │ -500 ┤         o  o8 oo*
      - text: x2  -705  -367  -1  -1414342         │      │         ooo o   ╲  ++* +
      - text: x3  -359   902  -1   -261791         │-1000 ┤              8o8o╲ +
      - text: x4  -407  -783  -1  -1056952         │      │ negative         ╲
    ─: Updates ─── 13 rows ↑ ─┤      └┬───┬───┬───┬─── x(1)
      - text: k  point             w  b           │     -2000   -1000     0     1000
      - text: '11    x66  (1428, 1323)  1           │g: 1787·x(1) + 421·x(2) = 0'
    >: 12     x3   (1787, 421)  0           │*8# several  ~ target f …
    ─: Working ───┴─ update 12   epoch 13   η = 1   exact ─
      - text: 'The run converged after 12 updates: epoch 13 found no mistake.'
      - text: f(x) = sign(1787·x(1) + 421·x(2))
    ─: Lesson: 一百个随机点 ─── page 6/9 ─
      - text: 更新 12 次后，没有误分类点了。现在 g 和 f 是同一条直线吗？
      - text: '> 1  是，否则总会有点被分错'
      - text: 2  不是，但它们在这 100 个点上的结论相同
      - text: 3  不是，但多算几轮 g 就会变成 f
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: random 7
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '3 if sign(w·xi + b) ≠ yi:            │ 1000 ┤x(2)        88+    *+  * positive'
      - text: w += η yi xi, b += η yi          │      │        o  o 88*   +   +
      - text: '>4 go to 2 until no point is wrong    │  500 ┤         o oo  +  *  *+ *'
    ─: Points ─── 100 rows ↓ ─┤      │         8o  oo ╲*+++ *+
      - text: x(1)  x(2)   y     score         │    0 ┤        8o8ooo  ╲+ **+*
      - text: x1  -589    20  -1  -1044123         │      │          8o  o ╲+*++   +
      - text: x2  -705  -367  -1  -1414342         │ -500 ┤         o  o8 oo*
      - text: x3  -359   902  -1   -261791         │      │         ooo o   ╲  ++* +
      - text: x4  -407  -783  -1  -1056952         │-1000 ┤ negative     8o8o╲ +
    ─: Updates ─── 13 rows ↑ ─┤      └┬───┬───┬───┬─── x(1)
      - text: k  point             w  b           │     -2000   -1000     0     1000
      - text: '11    x66  (1428, 1323)  1           │g: 1787·x(1) + 421·x(2) = 0'
    >: 12     x3   (1787, 421)  0           │*8# several  ~ target f …
    ─: Working ───┴─ update 12   epoch 13   η = 1   exact ─
      - text: 'The run converged after 12 updates: epoch 13 found no mistake.'
      - text: f(x) = sign(1787·x(1) + 421·x(2))
    ─: Lesson: 一百个随机点 ─── page 7/9 ─
      - text: 朋友写的程序在每次更新后回到 x2，从不回到 x1。程序正常结束了。它得到的直线怎么
      - text: 样？
      - text: '> 1  可能把 x1 分错'
      - text: 2  没问题，因为一开始检查过 x1
      - text: 3  一定把 x1 分错
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: random 8
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │ 1000 ┤x(2)       8oo+     *+   *'
    ─: Points ─── 100 rows ↓ ─┤      │          o o8o*         +
      - text: x(1)  x(2)   y     score         │      │       8       *   ++ * +
      - text: x1  -589    20  -1  -2365132         │      │        8 8 o  ╲  + +  + *+
      - text: x2  -705  -367  -1  -3216011         │      │      o o     o ╲+*  +  *
      - text: x3  -359   902  -1   -565092         │    0 ┤      88o8o oo  ╲  ++*+ +
      - text: x4  -407  -783  -1  -2419169         │      │          o   o ╲+  ++ + positive
    ─: Updates ─── 60 rows ↑ ─┤      │       o 8 oo  o ╲*       +
      - text: k  point             w   b          │      │        oo  o   o╲*    +  +
      - text: 53    x99   (3959, 501)  25          │      │         o  o     ╲   +++
      - text: 54    x66  (3737, 1471)  26          │-1000 ┤ negative     8o8o╲  +
      - text: 55    x68   (3888, 854)  27          │      └───┬───┬───┬─ x(1)
      - text: 56    x66  (3666, 1824)  28          │           -1000       0       1000
      - text: '57    x19  (3990, 1016)  27          │g: 4049·x(1) + 985·x(2) + 29 = 0'
      - text: 58    x68   (4141, 399)  28          │+ class +1  o class -1  *8# several
    >: 59    x18   (4049, 985)  29          │~ target f
    ─: Working ───┴─ update 59   epoch 22   η = 1   exact ─
      - text: 'The run converged after 59 updates: epoch 22 found no mistake.'
      - text: f(x) = sign(4049·x(1) + 985·x(2) + 29)
    ─: Lesson: 一百个随机点 ─── page 8/9 ─
      - text: 还是这些点，但每一轮开始前都重新打乱顺序。这次更新了 59 次，得到另一条直线。打
      - text: 乱顺序不一定更慢，也不一定更快，次数多少要看运气。不变的是算法总会结束。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: random 9
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │ 1000 ┤x(2)      +  ++    +'
      - text: 2 pick a point (xi, yi)              │      │      + +  ++ +++ +  + + ++
      - text: '3 if sign(w·xi + b) ≠ yi:            │      │         **+  +++       + +'
      - text: w += η yi xi, b += η yi          │      │ ~ ~  ++ +*+  + ++ +    *
      - text: 4 go to 2 until no point is wrong    │      │     ~!+ ~ ~+ +       *  +
    ─: Points ─── 100 rows ↓ ─┤    0 ┤       ! !   ~!! ~ +    +
      - text: x(1)  x(2)   y  score            │      │      !!       !! !! ~!! ~+~
      - text: x1  -763  -842  -1      0 !          │      │         !  ! !!!      !     ~ ~
      - text: x2   328   957  +1      0            │      │       ! ! !!!!!! !! !
      - text: x3   509  -932  -1      0 !          │      │       !!      !!   !  ! !
      - text: x4  -852  -779  -1      0 !          │-1000 ┤         ! !      !! !  !
    ─: Updates ───┤      └───┬───┬───┬─ x(1)
      - text: k  point       w  b                  │           -1000       0       1000
    >: 0         (0, 0)  0                  │g: w = 0: no line, every score is 0
      - text: │! 50 wrong  *8# several  ~ target f …
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 一百个随机点 ─── page 9/9 ─
      - text: 换一个随机种子，就有新的目标函数和新的点。按 p 播放，按 s 可以试试别的种子
      - text: （seed）。想大量重复这个实验，可以在命令行运行 ptutor trials random --runs
      - text: 1000。下一课将说明为什么这样的运行一定会结束。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 1
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)                    +!x1  +!x2
      - text: 2 pick a point (xi, yi)              │  │
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │'
      - text: '>    w += η yi xi, b += η yi          │2 ┤.'
      - text: 4 go to 2 until no point is wrong    │  │  .
    ─: Points ───┤  │    .
      - text: x(1)  x(2)   y  score            │1 ┤      .    [o]x3
      - text: x1     3     3  +1     -2 !          │  │        .
      - text: x2     4     3  +1     -2 !          │  │          .
    >: x3     1     1  -1     -2            │0 ┤            .
    ─: Updates ─── 5 rows ↑ ─┤  │              .
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 2     x3  (2, 2)   0                 │  -1     0     1     2     3     4     5
      - text: '3     x3  (1, 1)  -1                 │w = 0: no line, every score is -2'
    >: 4     x3  (0, 0)  -2                 │! 2 wrong  [ ] current  . before …
    ─: Working ───┴─── update 4   epoch 4   η = 1   exact ─
      - text: w·x3 + b = 1·1 + 1·1 - 1 = 1
      - text: w = (1, 1) + 1·(-1)·(1, 1) = (0, 0)     b = -1 + 1·(-1) = -2
    ─: Lesson: 算法的收敛性 ─── page 1/12 ─
      - text: 更新可能使误分类点变多：在这三个点上，第 4 次更新改对了一个，却弄错了两个。那
      - text: 么算法凭什么一定会结束？Novikoff 定理说：只要存在一条直线把两类点严格分开，算
      - text: 法就一定结束，而且只用两个长度就能给出更新次数的上界。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 2
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)  ╲_                + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │        ╲_                   positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │          ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤            ╲_
      - text: '>4 go to 2 until no point is wrong    │  │              ╲_'
    ─: Points ───┤  │                ╲_
      - text: x(1)  x(2)   y  score            │1 ┤            o x3  ╲_
      - text: x1     3     3  +1      3            │  │                    ╲_
      - text: x2     4     3  +1      4            │  │                      ╲_
      - text: x3     1     1  -1     -1            │0 ┤                        ╲_
    ─: Updates ─── 8 rows ↑ ─┤  │ negative                 ╲_
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 5     x1  (3, 3)  -1                 │  -1     0     1     2     3     4     5
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 2/12 ─
      - text: 先把偏置并入权值向量：给每个点添一个恒为 1 的特征，记 v = (w, b)。这样得分就是
      - text: v·(x, 1)，更新就是给 v 加上 y·(x, 1)。第一个长度是半径 R，即所有 (x, 1) 中最长
      - text: 的那个的长度。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 3
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)   ╲_              + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │         ╲_                  positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │           ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤             ╲_
      - text: '>4 go to 2 until no point is wrong    │  │               ╲_'
    ─: Points ───┤  │             o x3╲_
      - text: x(1)  x(2)   y  score            │  │                   ╲_
      - text: x1     3     3  +1      3            │  │                     ╲_
      - text: x2     4     3  +1      4            │0 ┤                       ╲_
      - text: x3     1     1  -1     -1            │  │ negative                ╲_
    ─: Updates ─── 8 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point       w   b                 │           0         2         4
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 3/12 ─
      - text: 三个点是 (3, 3)、(4, 3) 和 (1, 1)。R² 是多少？
      - text: '> 1  19'
      - text: 2  25
      - text: 3  26
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: converge 4
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)  ╲_                + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │        ╲_                   positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │          ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤            ╲_
      - text: '>4 go to 2 until no point is wrong    │  │              ╲_'
    ─: Points ───┤  │                ╲_
      - text: x(1)  x(2)   y  score            │1 ┤            o x3  ╲_
      - text: x1     3     3  +1      3            │  │                    ╲_
      - text: x2     4     3  +1      4            │  │                      ╲_
      - text: x3     1     1  -1     -1            │0 ┤                        ╲_
    ─: Updates ─── 8 rows ↑ ─┤  │ negative                 ╲_
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 5     x1  (3, 3)  -1                 │  -1     0     1     2     3     4     5
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 4/12 ─
      - text: 第二个长度是间隔 γ，表示两类点之间留有多少余地。取一个能正确分类的 v，缩放到长
      - text: 度为 1，记作 u。这时每个点的 y·u·(x, 1) 都大于 0，其中最小的一个就是 γ。我们要
      - text: 找使 γ 最大的 u。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 5
    ─: Proof ─── more ↓ ─┬─ Plot ───
      - text: ── Separable ───┤3 ┤x(2)  ╲_               (+)x1  + x2
      - text: │  │        ╲_                   positive
      - text: 'This model separates the classes:     │  │          ╲_'
      - text: w = (1, 1), b = -4                │2 ┤            ╲_
      - text: │  │              ╲_
      - text: It makes y·score positive for every   │  │                ╲_
      - text: 'point:                                │1 ┤           (o)x3  ╲_'
      - text: │  │                    ╲_
      - text: point       x   y  y·score          │  │                      ╲_
      - text: ───          │0 ┤                        ╲_
      - text: x1  (3, 3)  +1        2          │  │ negative                 ╲_
      - text: x2  (4, 3)  +1        3          │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: x3  (1, 1)  -1        2          │  -1     0     1     2     3     4     5
      - text: │x(1) + x(2) - 3 = 0
      - text: For example, the score of x1 is       │+ class +1  o class -1  ( ) in the proof
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 5/12 ─
      - text: 证明窗格已经找到了：w = (1, 1)，b = -4，恰在 x1 与 x3 的正中间。它的 y·得分最
      - text: 小是 2，长度的平方是 1 + 1 + 16 = 18。所以缩放到长度为 1 之后，γ² = 2²/18 =
      - text: 2/9。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 6
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)  ╲_                + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │        ╲_                   positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │          ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤            ╲_
      - text: '>4 go to 2 until no point is wrong    │  │              ╲_'
    ─: Points ───┤  │                ╲_
      - text: x(1)  x(2)   y  score            │1 ┤            o x3  ╲_
      - text: x1     3     3  +1      3            │  │                    ╲_
      - text: x2     4     3  +1      4            │  │                      ╲_
      - text: x3     1     1  -1     -1            │0 ┤                        ╲_
    ─: Updates ─── 8 rows ↑ ─┤  │ negative                 ╲_
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 5     x1  (3, 3)  -1                 │  -1     0     1     2     3     4     5
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 6/12 ─
      - text: 下面是两个事实（从 v = 0 出发，η = 1）。第一，v 沿着 u 的方向稳步前进：每次更
      - text: 新给 v 加上 y·(x, 1)，也就给 v·u 加上 y·u·(x, 1)，而它至少是 γ。所以 k 次更新
      - text: 后，v·u ≥ kγ。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 7
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)    ╲_                   positive
      - text: 2 pick a point (xi, yi)              │3 ┤          ╲_       x1 +   + x2
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │            ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤              ╲_
      - text: '>4 go to 2 until no point is wrong    │  │                ╲_'
    ─: Points ───┤1 ┤              o x3╲_
      - text: x(1)  x(2)   y  score            │  │                    ╲_
      - text: x1     3     3  +1      3            │0 ┤                      ╲_
      - text: x2     4     3  +1      4            │  │ negative               ╲_
      - text: x3     1     1  -1     -1            │  └──┬───┬───┬───┬───┬───┬───┬───┬─ x(1)
    ─: Updates ─── 8 rows ↑ ─┤    -2  -1   0   1   2   3   4   5   6
      - text: k  point       w   b                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 7/12 ─
      - text: 第二，v 增长得很慢。每次更新给 ‖v‖² 加上 2y·v·(x, 1) + ‖(x, 1)‖²。为什么它不超
      - text: 过 R²？
      - text: '> 1  只在误分类时更新，此时 y·v·(x, 1) ≤ 0'
      - text: 2  因为 y 是 +1 或 -1
      - text: 3  因为 v 的长度是 1
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: converge 8
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │3 ┤x(2)  ╲_                + x1  + x2
      - text: 2 pick a point (xi, yi)              │  │        ╲_                   positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │          ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤            ╲_
      - text: '>4 go to 2 until no point is wrong    │  │              ╲_'
    ─: Points ───┤  │                ╲_
      - text: x(1)  x(2)   y  score            │1 ┤            o x3  ╲_
      - text: x1     3     3  +1      3            │  │                    ╲_
      - text: x2     4     3  +1      4            │  │                      ╲_
      - text: x3     1     1  -1     -1            │0 ┤                        ╲_
    ─: Updates ─── 8 rows ↑ ─┤  │ negative                 ╲_
      - text: k  point       w   b                 │  └┬───┬───┬───┬───┬───┬─ x(1)
      - text: 5     x1  (3, 3)  -1                 │  -1     0     1     2     3     4     5
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 8/12 ─
      - text: 把两者合起来。u 的长度为 1，所以 v·u ≤ ‖v‖，于是 kγ ≤ v·u ≤ ‖v‖ ≤ R·√k。左边按
      - text: k 增长，右边只按 √k 增长，因此不可能一直进行下去。两端平方再除以 kγ²，就得到定
      - text: 理：k ≤ R²/γ²。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 9
    ─: Algorithm, primal form ───┬─ Chart ───
      - text: 1 w = 0, b = 0                       │k = 7  x errors 0
      - text: '2 pick a point (xi, yi)              │3 ┤              :'
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │xxxxxxxxxxxxxx:'
      - text: w += η yi xi, b += η yi          │0 ┤              x
      - text: '>4 go to 2 until no point is wrong    │R ┤o───'
    ─: Points ───┤  │              :          ___───
      - text: 'x(1)  x(2)   y  score            │  │     o      o :    ___───'
      - text: x1     3     3  +1      3            │  │             o___──
      - text: x2     4     3  +1      4            │  │        o_+─+++
      - text: 'x3     1     1  -1     -1            │  │  ___+──+     :'
    ─: Updates ─── 8 rows ↑ ─┤γ ┤+─            :
      - text: k  point       w   b                 │  └┬───┬───┬─
      - text: 5     x1  (3, 3)  -1                 │k  1               10               100
      - text: '6     x3  (2, 2)  -2                 │o ‖v‖² ≤ k·s²·R²: 11 ≤ 182'
    >: 7     x3  (1, 1)  -3                 │+ v·u ≥ k·s·γ: 3.3 ≥ 3.3
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 9/12 ─
      - text: 曲线图画的就是这串不等式，各项都除以了 √k。上限是 R，下限是不断升高的 γ·√k。这
      - text: 次运行的 v·u（+）和 ‖v‖（o）必须夹在两者之间，所以下限碰到上限之前，算法就得结
      - text: 束。按 z 可以放大。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 10
    ─: Algorithm, primal form ─── more ↑ ─┬─ Chart ───
      - text: 2 pick a point (xi, yi)              │k = 7  x errors 0
      - text: '3 if yi(w·xi + b) ≤ 0:               │3 ┤              :'
      - text: 'w += η yi xi, b += η yi          │  │xxxxxxxxxxxxxx:'
      - text: '>4 go to 2 until no point is wrong    │0 ┤              x'
    ─: Points ───┤R ┤o───
      - text: 'x(1)  x(2)   y  score            │  │              :     _____───'
      - text: x1     3     3  +1      3            │  │     o     _o++_───
      - text: 'x2     4     3  +1      4            │  │   __+_─+─+ + :'
      - text: 'x3     1     1  -1     -1            │γ ┤+──           :'
    ─: Updates ─── 8 rows ↑ ─┤  └┬───┬───┬─
      - text: k  point       w   b                 │k  1               10               100
      - text: '6     x3  (2, 2)  -2                 │o ‖v‖² ≤ k·s²·R²: 11 ≤ 182'
    >: 7     x3  (1, 1)  -3                 │+ v·u ≥ k·s·γ: 3.3 ≥ 3.3
    ─: Working ───┴─── update 7   epoch 8   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 8 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 10/12 ─
      - text: 这里 R² = 26，γ² = 2/9，所以 R²/γ² = 117。可我们只更新了 7 次。117 是什么意
      - text: 思？
      - text: '> 1  存在某种顺序，恰好更新 117 次'
      - text: 2  平均需要更新 117 次
      - text: 3  无论什么顺序，都不会超过 117 次
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: converge 11
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │'
    ─: Points ───┤
      - text: x(1)   y  score                  │
      - text: x1  1000  +1      1                  │ negative           │           positive
      - text: x2   999  -1     -1                  │                    │
    ─: Updates ─── 3996006 rows ↑ ─┤                    │
      - text: k  point       w      b        │  o x2              │             x1 +
      - text: 3995998     x1   (998)  -1998        ├──┬───┬───┬───┬───┬─── x(1)
      - text: 3995999     x2    (-1)  -1999        │ 999   999.2  999.4  999.6  999.8  1000
      - text: 3996000     x1   (999)  -1998        │2·x(1) - 1999 = 0
      - text: 3996001     x2     (0)  -1999        │+ class +1  o class -1
      - text: 3996002     x1  (1000)  -1998        │
      - text: 3996003     x2     (1)  -1999        │
      - text: 3996004     x1  (1001)  -1998        │
    >: 3996005     x2     (2)  -1999        │
    ─: Working ─── update 3996005   epoch 1999003   η = 1   exact ─
      - text: 'The run converged after 3996005 updates: epoch 1999003 found no mistake.'
      - text: f(x) = sign(2·x(1) - 1999)
    ─: Lesson: 算法的收敛性 ─── page 11/12 ─
      - text: 间隔小，运行确实会很长。这两个点只有一个特征：1000 是正实例，999 是负实例。它
      - text: 们离原点很远，彼此又很近，所以 R 很大而 γ 极小。算法如约结束了，不过更新了
      - text: 3996005 次。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: converge 12
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │x(2)   ╲_              + x1 + x2
      - text: 2 pick a point (xi, yi)              │  │         ╲_                  positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │           ╲_'
      - text: w += η yi xi, b += η yi          │2 ┤             ╲_
      - text: '>4 go to 2 until no point is wrong    │  │               ╲_'
    ─: Points ───┤  │             o x3╲_
      - text: x(1)  x(2)   y  score            │  │                   ╲_
      - text: x1     3     3  +1      3            │  │                     ╲_
      - text: x2     4     3  +1      4            │0 ┤                       ╲_
      - text: x3     1     1  -1     -1            │  │ negative                ╲_
    ─: Updates ─── 8 rows ↑ ─┤  └───┬───┬───┬─── x(1)
      - text: k  point       w   b                 │           0         2         4
      - text: 6     x3  (2, 2)  -2                 │x(1) + x(2) - 3 = 0
    >: 7     x3  (1, 1)  -3                 │+ class +1  o class -1
    ─: Working ───┴─── update 7   epoch 6   η = 1   exact ─
      - text: 'The run converged after 7 updates: epoch 6 found no mistake.'
      - text: f(x) = sign(x(1) + x(2) - 3)
    ─: Lesson: 算法的收敛性 ─── page 12/12 ─
      - text: 一道考题：某训练集有 500 个点，R = 10，γ = 2。从零出发，感知机最多更新多少次？
      - text: '> 1  5'
      - text: 2  25
      - text: 3  500
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: xor 1
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │    │x(2)'
      - text: 2 pick a point (xi, yi)              │  1 ┤         +!x2            o!x4
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │'
      - text: w += η yi xi, b += η yi          │    │
      - text: 4 go to 2 until no point is wrong    │    │
    ─: Points ───┤0.5 ┤
      - text: x(1)  x(2)   y  score            │    │
      - text: x1     0     0  -1      0 !          │    │
      - text: x2     0     1  +1      0 !          │    │
      - text: x3     1     0  +1      0 !          │  0 ┤         o!x1            +!x3
      - text: x4     1     1  -1      0 !          │    │
    ─: Updates ───┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │    -0.5      0      0.5      1      1.5
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1  ! 4 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 直线无能为力：异或 ─── page 1/9 ─
      - text: 异或（XOR）的意思是“二者恰有其一”：两个输入不同时为 +1。所以正实例点在正方形的
      - text: 一条对角线上，负实例点在另一条上。试着想象一条能把它们分开的直线，然后看看感知
      - text: 机会怎么做。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: xor 2
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  1 ┤x(2)     + x2   positive o!x4
      - text: 2 pick a point (xi, yi)              │    │
      - text: '>3 if yi(w·xi + b) ≤ 0:               │    │'
      - text: w += η yi xi, b += η yi          │    │
    ─: Points ───┤0.5 ┤
      - text: x(1)  x(2)   y  score            │    │
      - text: x1     0     0  -1      0 !          │    │
      - text: x2     0     1  +1      1            │    │
    >: x3     1     0  +1      0 !          │  0 ┤───o!x1───[+]!x3───
      - text: x4     1     1  -1      1 !          │    │                           negative
    ─: Updates ─── 3 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point       w   b                 │    -0.5      0      0.5      1      1.5
      - text: 1     x1  (0, 0)  -1                 │x(2) = 0
    >: 2     x2  (0, 1)   0                 │! 3 wrong  [ ] current …
    ─: Working ───┴─── update 2   epoch 1   η = 1   exact ─
      - text: w·x3 + b = 0·1 + 1·0 + 0 = 0
      - text: y3·0 = 1·0 = 0 ≤ 0, so x3 is misclassified.
    ─: Lesson: 直线无能为力：异或 ─── page 2/9 ─
      - text: 我们按顺序循环检查。x1 = (0, 0) 的得分是 0，更新后 b = -1。接着 x2 的得分是
      - text: '-1，更新后 w = (0, 1)，b = 0。请接着用 x3 更新。'
      - text: Update on x3. What are the new values?
      - text: w1 [      ]  w2 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: xor 3
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │    │x(2)                       positive
      - text: 2 pick a point (xi, yi)              │  1 ┤         + x2           [o]!x4
      - text: '>3 if yi(w·xi + b) ≤ 0:               │    │'
      - text: w += η yi xi, b += η yi          │    │
      - text: 4 go to 2 until no point is wrong    │    │
    ─: Points ───┤0.5 ┤
      - text: x(1)  x(2)   y  score            │    │
      - text: x1     0     0  -1      1 !          │    │
      - text: x2     0     1  +1      2            │    │
      - text: x3     1     0  +1      2            │  0 ┤         o!x1            + x3
    >: x4     1     1  -1      3 !          │    │
    ─: Updates ─── 4 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │    -0.5      0      0.5      1      1.5
      - text: 2     x2  (0, 1)  0                  │x(1) + x(2) + 1 = 0
    >: 3     x3  (1, 1)  1                  │! 2 wrong  no boundary in view …
    ─: Working ───┴─── update 3   epoch 1   η = 1   exact ─
      - text: w·x4 + b = 1·1 + 1·1 + 1 = 3
      - text: y4·3 = (-1)·3 = -3 ≤ 0, so x4 is misclassified.
    ─: Lesson: 直线无能为力：异或 ─── page 3/9 ─
      - text: 现在轮到本轮的最后一个点 x4 = (1, 1)。做完更新后，请仔细看看结果。
      - text: Update on x4. What are the new values?
      - text: w1 [      ]  w2 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: xor 4
    ─: Algorithm, primal form ─── more ↑ ↓ ─┬─ Plot ───
      - text: '>    w += η yi xi, b += η yi          │  1 ┤x(2)     +!x2           [o]!x4'
    ─: Points ───┤    │
      - text: x(1)  x(2)   y  score            │    │
      - text: x1     0     0  -1      0 !          │    │
      - text: x2     0     1  +1      0 !          │0.5 ┤
      - text: x3     1     0  +1      0 !          │    │
    >: x4     1     1  -1      0 !          │    │
    ─: Updates ───┤    │
      - text: k  point       w   b                 │  0 ┤         o!x1            +!x3
      - text: 0         (0, 0)   0                 │    │
      - text: 1     x1  (0, 0)  -1                 │    └─┬───┬───┬───┬─── x(1)
      - text: 2     x2  (0, 1)   0                 │    -0.5      0      0.5      1      1.5
      - text: '3     x3  (1, 1)   1                 │w = 0: no line, every score is 0'
    >: 4     x4  (0, 0)   0                 │! 4 wrong  [ ] current …
    ─: Working ───┴─── update 4   epoch 1   η = 1   exact ─
      - text: w·x4 + b = 1·1 + 1·1 + 1 = 3
      - text: w = (1, 1) + 1·(-1)·(1, 1) = (0, 0)     b = 1 + 1·(-1) = 0
    ─: Lesson: 直线无能为力：异或 ─── page 4/9 ─
      - text: 一轮之后，w = (0, 0)，b = 0，接下来又是 x1。第二轮会怎样？
      - text: '> 1  停止，因为权值没有变化'
      - text: 2  凭借学到的东西做得更好
      - text: 3  重复第一轮，以后每一轮也都如此
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: xor 5
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │    │x(2)
      - text: 2 pick a point (xi, yi)              │  1 ┤         +!x2            o!x4
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │'
      - text: w += η yi xi, b += η yi          │    │
      - text: '>4 go to 2 until no point is wrong    │    │'
    ─: Points ───┤0.5 ┤
      - text: x(1)  x(2)   y  score            │    │
      - text: x1     0     0  -1      0 !          │    │
      - text: x2     0     1  +1      0 !          │    │
      - text: x3     1     0  +1      0 !          │  0 ┤         o!x1            +!x3
      - text: x4     1     1  -1      0 !          │    │
    ─: Updates ─── 5 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │    -0.5      0      0.5      1      1.5
      - text: '3     x3  (1, 1)  1                  │w = 0: no line, every score is 0'
    >: 4     x4  (0, 0)  0                  │+ class +1  o class -1  ! 4 wrong
    ─: Working ─── more ↓   update 4   epoch 1   η = 1   exact ─
      - text: 'The run is in a cycle: updates 1 to 4 bring every score back to where it was,'
      - text: so they repeat for ever.
    ─: Lesson: 直线无能为力：异或 ─── page 5/9 ─
      - text: 换个初值或顺序会不会成功？不会，下面来证明。得分是线性的，所以两点连线中点的得
      - text: 分，等于这两点得分的平均值。如果一条直线把两个点都分在正的一侧，它们的中点也在
      - text: 正的一侧；负的一侧同理。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: xor 6
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: 2 pick a point (xi, yi)              │  1 ┤x(2)     +!x2            o!x4
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │'
      - text: w += η yi xi, b += η yi          │    │
      - text: '>4 go to 2 until no point is wrong    │    │'
    ─: Points ───┤0.5 ┤
      - text: x(1)  x(2)   y  score            │    │
      - text: x1     0     0  -1      0 !          │    │
      - text: x2     0     1  +1      0 !          │    │
      - text: x3     1     0  +1      0 !          │  0 ┤         o!x1            +!x3
      - text: x4     1     1  -1      0 !          │    │
    ─: Updates ─── 5 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point       w  b                  │    -0.5      0      0.5      1      1.5
      - text: '3     x3  (1, 1)  1                  │w = 0: no line, every score is 0'
    >: 4     x4  (0, 0)  0                  │+ class +1  o class -1  ! 4 wrong
    ─: Working ─── more ↓   update 4   epoch 1   η = 1   exact ─
      - text: 'The run is in a cycle: updates 1 to 4 bring every score back to where it was,'
      - text: so they repeat for ever.
    ─: Lesson: 直线无能为力：异或 ─── page 6/9 ─
      - text: 分别求出两个正实例点的中点和两个负实例点的中点。一条能分开两类的直线必须怎样？
      - text: '> 1  从两个中点之间穿过'
      - text: 2  让 (0.5, 0.5) 同时位于它的两侧
      - text: 3  经过 (0.5, 0.5)
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: xor 7
    ─: Proof ─── more ↓ ─┬─ Plot ───
      - text: ── Not separable ───┤    │x(2)
      - text: │  1 ┤        (+)!x2          (o)!x4
      - text: No boundary separates even these      │    │
      - text: 'points:                               │    │'
      - text: │    │
      - text: point       x   y  weight c         │0.5 ┤
      - text: ───         │    │
      - text: x1  (0, 0)  -1         1         │    │
      - text: x2  (0, 1)  +1         1         │    │
      - text: x3  (1, 0)  +1         1         │  0 ┤        (o)!x1          (+)!x3
      - text: x4  (1, 1)  -1         1         │    │
      - text: │    └─┬───┬───┬───┬─── x(1)
      - text: Take the weighted average of each     │    -0.5      0      0.5      1      1.5
      - text: >-
          class's points. Both classes give the │w = 0: no line, every score is 0
      - text: same point.                           │! 4 wrong  ( ) in the proof …
    ─: Working ─── more ↓   update 4   epoch 1   η = 1   exact ─
      - text: 'The run is in a cycle: updates 1 to 4 bring every score back to where it was,'
      - text: so they repeat for ever.
    ─: Lesson: 直线无能为力：异或 ─── page 7/9 ─
      - text: 证明窗格给出的正是这个论证：正实例点的某个加权平均，等于负实例点的某个加权平
      - text: 均。只要数据集线性不可分，就一定存在这样的加权平均。对你自己的数据，ptutor
      - text: prove 会找出它，或者找出一条分离直线。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: xor 8
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │'
      - text: 2 pick a point (xi, yi)              │
      - text: '3 if yi(w·xi + b) ≤ 0:               │'
      - text: w += η yi xi, b += η yi          │
    ─: Points ───┤
      - text: x(1)   y  score                  │         +!x1   o!x2              x3 +!
      - text: x1     1  +1      0 !                ├──┬───┬───┬───┬───┬─── x(1)
      - text: x2     2  -1      0 !                │  0      1      2      3      4      5
      - text: 'x3     5  +1      0 !                │w = 0: no line, every score is 0'
    ─: Updates ───┤+ class +1  o class -1  ! 3 wrong
      - text: k  point    w  b                     │
    >: 0         (0)  0                     │
      - text: │
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0) and b = 0.
    ─: Lesson: 直线无能为力：异或 ─── page 8/9 ─
      - text: 请在纸上试一试。数轴上 1 和 5 是正实例，2 是负实例。哪个事实能证明任何阈值都分
      - text: 不开它们？
      - text: '> 1  (3/4)·1 + (1/4)·5 = 2'
      - text: 2  (1/2)·1 + (1/2)·5 = 3
      - text: 3  更新了 1000 次仍未收敛
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: xor 9
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │'
      - text: 2 pick a point (xi, yi)              │
      - text: '3 if yi(w·xi + b) ≤ 0:               │'
      - text: w += η yi xi, b += η yi          │
      - text: 4 go to 2 until no point is wrong    │
    ─: Points ───┤
      - text: x(1)   y  score                  │         +!x1   o!x2              x3 +!
      - text: x1     1  +1      0 !                ├──┬───┬───┬───┬───┬─── x(1)
      - text: x2     2  -1      0 !                │  0      1      2      3      4      5
      - text: 'x3     5  +1      0 !                │w = 0: no line, every score is 0'
    ─: Updates ───┤+ class +1  o class -1  ! 3 wrong
      - text: k  point    w  b                     │
    >: 0         (0)  0                     │
      - text: │
      - text: │
      - text: │
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0) and b = 0.
    ─: Lesson: 直线无能为力：异或 ─── page 9/9 ─
      - text: 所以程序绝不能只是“循环到没有误分类点为止”，必须设一个上限。接下来有两条路：要
      - text: 么接受一条错误较少的直线，这就是口袋算法；要么借助核函数，让分界线弯曲。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: pocket 1
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │ 4 ┤x(2)'
      - text: 2 pick a point (xi, yi)              │   │          +!x5
      - text: '3 if yi(w·xi + b) ≤ 0:               │   │'
      - text: w += η yi xi, b += η yi          │ 2 ┤                         o!x8
      - text: 4 go to 2 until no point is wrong    │   │          o!x2
    ─: Points ─── 8 rows ↓ ─┤   │
      - text: x(1)  x(2)   y  score            │ 0 ┤                   +!x4
      - text: x1     2    -1  +1      0 !          │   │          o!x3        +!x1
      - text: x2    -2     1  -1      0 !          │   │
      - text: x3    -2    -1  -1      0 !          │-2 ┤                o!x7     +!x6
      - text: x4     1     0  +1      0 !          │   │
    ─: Updates ───┤   └───┬───┬───┬───┬───┬── x(1)
      - text: k  point       w  b                  │       -4    -2     0     2     4     6
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1  ! 8 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 有噪声的数据：口袋算法 ─── page 1/8 ─
      - text: 真实的数据总有噪声。如果没有右上角的 x8，一条直线就能分开这两类点；它的标记也
      - text: 许是记错了。一个这样的点就足以使算法永不收敛。所以我们设一个上限，更新 12 次就
      - text: 停止。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: pocket 2
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: 1 w = 0, b = 0                       │   │x(2)   ╲_ + x5              positive
      - text: 2 pick a point (xi, yi)              │   │         ╲
      - text: '>3 if yi(w·xi + b) ≤ 0:               │ 2 ┤          ╲             [o]!x8'
      - text: w += η yi xi, b += η yi          │   │       x2 o╲_
    ─: Points ─── 8 rows ↑ ─┤   │             ╲
      - text: x(1)  x(2)   y  score            │ 0 ┤              ╲    + x4
      - text: x5    -2     3  +1      2            │   │          o x3 ╲_     + x1
      - text: x6     3    -2  +1      7            │   │                 ╲
      - text: x7     0    -2  -1     -2            │-2 ┤             x7 o ╲      + x6
    >: x8     3     2  -1     15 !          │   │ negative          ╲_
    ─: Updates ─── 5 rows ↑ ─┤   └───┬───┬───┬───┬───┬── x(1)
      - text: k  point       w  b                  │       -4    -2     0     2     4     6
      - text: 3     x6  (3, 0)  3                  │3·x(1) + 2·x(2) + 2 = 0
    >: 4     x7  (3, 2)  2                  │! 1 wrong  [ ] current …
    ─: Working ───┴─── update 4   epoch 1   η = 1   exact ─
      - text: w·x8 + b = 3·3 + 2·2 + 2 = 15
      - text: y8·15 = (-1)·15 = -15 ≤ 0, so x8 is misclassified.
    ─: Lesson: 有噪声的数据：口袋算法 ─── page 2/8 ─
      - text: 第 4 次更新后，直线已经好到不能再好：只有 x8 被误分类。可算法并不知道这一点。
      - text: 现在 w = (3, 2)，b = 2，请用 x8 = (3, 2) 更新。
      - text: Update on x8. What are the new values?
      - text: w1 [      ]  w2 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: pocket 3
    ─: Algorithm, primal form ───┬─ Chart ───
      - text: 1 w = 0, b = 0                       │k = 12  x errors 5
      - text: '2 pick a point (xi, yi)              │8 ┤xxx                          xxx   :'
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │                                   :'
      - text: 'w += η yi xi, b += η yi          │  │                                   :'
      - text: '>4 go to 2 until no point is wrong    │  │      xxx                          x'
    ─: Points ─── 8 rows ↓ ─┤  │               xxx  xxx            :
      - text: 'x(1)  x(2)   y  score            │  │                                   :'
      - text: 'x1     2    -1  +1      0 !          │  │   xxx   xxx      xx   xxx      xxx:'
      - text: 'x2    -2     1  -1      4 !          │  │                                   :'
      - text: 'x3    -2    -1  -1      0 !          │  │            xxx           xxx      :'
      - text: 'x4     1     0  +1      2            │0 ┤                                   :'
    ─: Updates ─── 13 rows ↑ ─┤  └┬───┬───┬───┬───┬───┬───┬
      - text: k  point        w  b                │k  0     2     4     6    8    10    12
      - text: 11     x1  (2, -1)  1                │The classes are not separable, so there
    >: 12     x5   (0, 2)  2                │is no margin and no bound.
    ─: Working ───┴── update 12   epoch 3   η = 1   exact ─
      - text: The run reached its limit after 12 updates, in epoch 3.
      - text: f(x) = sign(2·x(2) + 2)
    ─: Lesson: 有噪声的数据：口袋算法 ─── page 3/8 ─
      - text: 一个坏点就把 w 清零了，此后也是如此。曲线图显示每次更新后误分类点的个数，它忽
      - text: 上忽下，稳定不下来。到达上限时，最后那条直线把 8 个点分错了 5 个，还不如抛硬
      - text: 币。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: pocket 4
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │ 4 ┤x(2)  ╲      .              positive
      - text: 2 pick a point (xi, yi)              │   │       ╲_ + x5
      - text: '3 if yi(w·xi + b) ≤ 0:               │   │         ╲   .'
      - text: '>    w += η yi xi, b += η yi          │ 2 ┤          ╲  .           o!x8'
      - text: 4 go to 2 until no point is wrong    │   │       x2 o╲_.
    ─: Points ─── 8 rows ↑ ↓ ─┤   │             ╲
      - text: x(1)  x(2)   y  score            │ 0 ┤             .╲    + x4
      - text: x4     1     0  +1      5            │   │          o x3 ╲_     + x1
      - text: x5    -2     3  +1      2            │   │             .   ╲
      - text: x6     3    -2  +1      7            │-2 ┤             x7[o]╲      + x6
    >: x7     0    -2  -1     -2            │   │ negative    .     ╲_
    ─: Updates ─── 5 rows ↑ ─┤   └───┬───┬───┬───┬───┬── x(1)
      - text: k  point       w  b                  │       -4    -2     0     2     4     6
      - text: 2     x5  (0, 2)  2                  │3·x(1) + 2·x(2) + 2 = 0
      - text: 3     x6  (3, 0)  3                  │+ class +1  o class -1  ! 1 wrong
    >: 4     x7  (3, 2)  2                  │[ ] current  = pocket  . before
    ─: Working ───┴─── update 4   epoch 1   η = 1   exact ─
      - text: w·x7 + b = 3·0 + 0·(-2) + 3 = 3
      - text: w = (3, 0) + 1·(-1)·(0, -2) = (3, 2)     b = 3 + 1·(-1) = 2
    ─: Lesson: 有噪声的数据：口袋算法 ─── page 4/8 ─
      - text: 办法很简单：每次更新后，数一数全部点中有多少个被误分类。如果比以往都少，就把 w
      - text: 和 b 抄一份放进口袋。然后照常继续，最后以口袋里的那一份作为答案。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: pocket 5
    ─: Algorithm, primal form ─── more ↑ ↓ ─┬─ Plot ───
      - text: 2 pick a point (xi, yi)              │ 4 ┤x(2)     =
      - text: '3 if yi(w·xi + b) ≤ 0:               │   │           =+ x5'
      - text: '>    w += η yi xi, b += η yi          │ 2 ┤            =        [o]!x8'
    ─: Points ─── 8 rows ↑ ─┤   │            o!x2
      - text: x(1)  x(2)   y  score            │ 0 ┤               =  + x4
      - text: x5    -2     3  +1      1            │   │            o!x3=   + x1
      - text: x6     3    -2  +1      1            │-2 ┤                o!x7  + x6
      - text: x7     0    -2  -1      1 !          │   │                   =
    >: x8     3     2  -1      1 !          │-4 ┤                    =
    ─: Updates ─── 6 rows ↑ ─┤   └┬───┬───┬───┬───┬───┬───┬───┬── x(1)
      - text: k  point       w  b                  │   -8  -6  -4  -2   0   2   4   6   8
      - text: '4     x7  (3, 2)  2                  │w = 0: no line, every score is 1'
    >: 5     x8  (0, 0)  1                  │! 4 wrong  = pocket  . before …
    ─: Working ───┴─── update 5   epoch 1   η = 1   exact ─
      - text: w·x8 + b = 3·3 + 2·2 + 2 = 15
      - text: w = (3, 2) + 1·(-1)·(3, 2) = (0, 0)     b = 2 + 1·(-1) = 1
    ─: Lesson: 有噪声的数据：口袋算法 ─── page 5/8 ─
      - text: 口袋里是第 4 次更新的结果，有 1 个错误。第 5 次更新后有 4 个错误。第 6 次更新
      - text: 从哪个 w 出发？
      - text: '> 1  口袋里的，因为它更好'
      - text: 2  第 5 次更新后的
      - text: 3  零向量
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: pocket 6
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │ 4 ┤x(2)  =                     positive
      - text: 2 pick a point (xi, yi)              │   │       =  + x5
      - text: '3 if yi(w·xi + b) ≤ 0:               │   │         ='
      - text: w += η yi xi, b += η yi          │ 2 ┤          =              o!x8
      - text: '>4 go to 2 until no point is wrong    │   │          o!x2'
    ─: Points ─── 8 rows ↓ ─┤   │             =
      - text: x(1)  x(2)   y  score            │ 0 ┤              =    + x4
      - text: x1     2    -1  +1      0 !          │   │__________o!x3________+!x1__________
      - text: x2    -2     1  -1      4 !          │   │                 =
      - text: x3    -2    -1  -1      0 !          │-2 ┤                o x7     +!x6
      - text: x4     1     0  +1      2            │   │                   =        negative
    ─: Updates ─── 13 rows ↑ ─┤   └───┬───┬───┬───┬───┬── x(1)
      - text: k  point        w  b                │       -4    -2     0     2     4     6
      - text: 11     x1  (2, -1)  1                │2·x(2) + 2 = 0
    >: 12     x5   (0, 2)  2                │! 5 wrong  = pocket …
    ─: Working ─── more ↓   update 12   epoch 3   η = 1   exact ─
      - text: The run reached its limit after 12 updates, in epoch 3.
      - text: 'The pocket, from update 4, gets 1 wrong: 3·x(1) + 2·x(2) + 2'
    ─: Lesson: 有噪声的数据：口袋算法 ─── page 6/8 ─
      - text: 到达上限时，图中同时画出了保留的直线（=）和最后的直线。口袋里是 w = (3, 2)，b
      - text: = 2，只有 1 个错误，而最后的直线有 5 个。第 9 次更新后也只有 1 个错误，但持平
      - text: 时不替换。代价是每次更新后都要扫描全部的点。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: pocket 7
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: w += η yi xi, b += η yi          │ 4 ┤x(2)     =                  positive
      - text: '>4 go to 2 until no point is wrong    │   │           =+ x5'
    ─: Points ─── 8 rows ↓ ─┤ 2 ┤            =         o!x8
      - text: x(1)  x(2)   y  score            │   │            o!x2
      - text: x1     2    -1  +1      0 !          │ 0 ┤               =  + x4
      - text: x2    -2     1  -1      4 !          │   │───o!x3───+!x1───
      - text: x3    -2    -1  -1      0 !          │-2 ┤                o x7  +!x6
      - text: x4     1     0  +1      2            │   │                   =        negative
    ─: Updates ─── 13 rows ↑ ─┤   └┬───┬───┬───┬───┬───┬───┬───┬── x(1)
      - text: k  point        w  b                │   -8  -6  -4  -2   0   2   4   6   8
      - text: 11     x1  (2, -1)  1                │2·x(2) + 2 = 0
    >: 12     x5   (0, 2)  2                │! 5 wrong  = pocket …
    ─: Working ─── more ↓   update 12   epoch 3   η = 1   exact ─
      - text: The run reached its limit after 12 updates, in epoch 3.
      - text: 'The pocket, from update 4, gets 1 wrong: 3·x(1) + 2·x(2) + 2'
    ─: Lesson: 有噪声的数据：口袋算法 ─── page 7/8 ─
      - text: 另一次运行开始时有 9 个错误，第 1 到第 6 次更新后分别有 6、3、5、2、2、4 个。
      - text: 口袋算法返回哪个模型？
      - text: '> 1  第 2 次更新后的'
      - text: 2  第 4 次更新后的
      - text: 3  第 5 次更新后的
      - text: 4  第 6 次更新后的
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: pocket 8
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │ 4 ┤x(2)  =                     positive
      - text: 2 pick a point (xi, yi)              │   │       =  + x5
      - text: '3 if yi(w·xi + b) ≤ 0:               │   │         ='
      - text: w += η yi xi, b += η yi          │ 2 ┤          =              o!x8
      - text: '>4 go to 2 until no point is wrong    │   │          o!x2'
    ─: Points ─── 8 rows ↓ ─┤   │             =
      - text: x(1)  x(2)   y  score            │ 0 ┤              =    + x4
      - text: x1     2    -1  +1      0 !          │   │__________o!x3________+!x1__________
      - text: x2    -2     1  -1      4 !          │   │                 =
      - text: x3    -2    -1  -1      0 !          │-2 ┤                o x7     +!x6
      - text: x4     1     0  +1      2            │   │                   =        negative
    ─: Updates ─── 13 rows ↑ ─┤   └───┬───┬───┬───┬───┬── x(1)
      - text: k  point        w  b                │       -4    -2     0     2     4     6
      - text: 10     x8   (0, 0)  0                │2·x(2) + 2 = 0
      - text: 11     x1  (2, -1)  1                │+ class +1  o class -1  ! 5 wrong
    >: 12     x5   (0, 2)  2                │= pocket
    ─: Working ─── more ↓   update 12   epoch 3   η = 1   exact ─
      - text: The run reached its limit after 12 updates, in epoch 3.
      - text: 'The pocket, from update 4, gets 1 wrong: 3·x(1) + 2·x(2) + 2'
    ─: Lesson: 有噪声的数据：口袋算法 ─── page 8/8 ─
      - text: 另一个办法是把每访问一个点之后的 w 和 b 取平均。存活久的直线占的比重大，剧烈的
      - text: 摆动则互相抵消，而且不必数错误。按 s，把 keep 设为 average 来比较一下。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: kernel 1
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │     │x(2)'
      - text: 2 pick a point (xi, yi)              │   1 ┤         +!x3            o!x1
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │     │'
      - text: αi += η, b += η yi               │ 0.5 ┤
      - text: 4 go to 2 until no point is wrong    │     │
    ─: Gram matrix ───┤   0 ┤
      - text: x1  x2  x3  x4   y  α            │     │
      - text: x1   2   0   0  -2  -1  0            │-0.5 ┤
      - text: x2   0   2  -2   0  +1  0            │     │
      - text: x3   0  -2   2   0  +1  0            │  -1 ┤         o!x4            +!x2
      - text: x4  -2   0   0   2  -1  0            │     │
    ─: Updates ───┤     └─┬───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  α4  b       w  │      -2      -1       0       1       2
    >: 0          0   0   0   0  0  (0, 0)  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1  ! 4 wrong
      - text: │
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 1·1 + 1·(-1) = 0
    ─: Lesson: 让直线弯曲：核函数 ─── page 1/10 ─
      - text: 还是异或问题，只是输入改用 +1 和 -1：两个特征不同时是正实例。任何直线都分不开
      - text: 这两类点。不过，我们可以用原有的特征造出新的特征，一并交给感知机。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: kernel 2
    ─: Algorithm, dual form ─── more ↓ ─┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │   1 ┤x(2)     +!x3            o!x1'
      - text: 2 pick a point (xi, yi)              │     │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │ 0.5 ┤'
      - text: αi += η, b += η yi               │     │
    ─: Gram matrix ───┤   0 ┤
      - text: x1  x2  x3  x4   y  α            │     │
      - text: x1   2   0   0  -2  -1  0            │-0.5 ┤
      - text: x2   0   2  -2   0  +1  0            │     │
      - text: x3   0  -2   2   0  +1  0            │  -1 ┤         o!x4            +!x2
      - text: x4  -2   0   0   2  -1  0            │     │
    ─: Updates ───┤     └─┬───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  α4  b       w  │      -2      -1       0       1       2
    >: 0          0   0   0   0  0  (0, 0)  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1  ! 4 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 1·1 + 1·(-1) = 0
    ─: Lesson: 让直线弯曲：核函数 ─── page 2/10 ─
      - text: 哪个新特征单独就能区分这两类点？
      - text: '> 1  x(1) + x(2)'
      - text: 2  x(1)²
      - text: 3  x(1)·x(2)
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: kernel 3
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │     │x(2)'
      - text: 2 pick a point (xi, yi)              │   1 ┤         +!x3            o!x1
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │     │'
      - text: αi += η, b += η yi               │ 0.5 ┤
      - text: 4 go to 2 until no point is wrong    │     │
    ─: Gram matrix ───┤   0 ┤
      - text: x1  x2  x3  x4   y  α            │     │
      - text: x1   2   0   0  -2  -1  0            │-0.5 ┤
      - text: x2   0   2  -2   0  +1  0            │     │
      - text: x3   0  -2   2   0  +1  0            │  -1 ┤         o!x4            +!x2
      - text: x4  -2   0   0   2  -1  0            │     │
    ─: Updates ───┤     └─┬───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  α4  b       w  │      -2      -1       0       1       2
    >: 0          0   0   0   0  0  (0, 0)  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1  ! 4 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: 'Start from α = 0 and b = 0. G is worked out once, like this:'
      - text: G12 = x1·x2 = 1·1 + 1·(-1) = 0
    ─: Lesson: 让直线弯曲：核函数 ─── page 3/10 ─
      - text: 其实不必去猜特征，甚至不必算出它们。对偶形式只通过内积用到各点。而把 K(x, z) =
      - text: (x·z + 1)² 展开，它恰好是两个更长的向量的内积，其中包含了特征的所有平方和乘
      - text: 积。这样的 K 叫作核函数。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: kernel 4
    ─: Algorithm, dual form ─── more ↓ ─┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │   │x(2)'
      - text: 2 pick a point (xi, yi)              │ 1 ┤              + x3    o x1
    ─: Gram matrix of the kernel ───┤   │
      - text: x1  x2  x3  x4   y  α   │ 0 ┤
      - text: x1 (1, 1)   ?   ?   ?   ?  -1  0   │   │
      - text: x2 (1, -1)   ?   ?   ?   ?  +1  0   │-1 ┤              o x4    + x2
      - text: x3 (-1, 1)   ?   ?   ?   ?  +1  0   │   │
      - text: x4 (-1, -1)   ?   ?   ?   ?  -1  0   │-2 ┤
    ─: Updates ───┤   └──┬───┬───┬───┬───┬───┬───┬───┬ x(1)
      - text: k  point  α1  α2  α3  α4  b          │     -4  -3  -2  -1   0   1   2   3   4
    >: 0          0   0   0   0  0          │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
    ─: Lesson: 让直线弯曲：核函数 ─── page 4/10 ─
      - text: 所以只需把 Gram 矩阵改成 Gij = (xi·xj + 1)²。例如 x1·x2 = 0，所以 G12 = (0 +
      - text: 1)² = 1。请填写 G，其中 x1 = (1, 1)，x2 = (1, -1)，x3 = (-1, 1)，x4 = (-1,
      - text: '-1)。'
      - text: Fill in these entries of the Gram matrix.
      - text: G11 [    ]  G12 [    ]  G13 [    ]  G14 [    ]  G22 [    ]  G23 [    ]
      - text: G24 [    ]  G33 [    ]  G34 [    ]  G44 [    ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: kernel 5
    ─: Algorithm, dual form ─── more ↓ ─┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │   │x(2)                        negative
      - text: '>2 pick a point (xi, yi)              │ 1 ┤            + x3        o x1'
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │   │'
      - text: αi += η, b += η yi               │   │
    ─: Gram matrix of the kernel ───┤ 0 ┤
      - text: x1  x2  x3  x4   y  α            │   │
      - text: x1   9   1   1   1  -1  1            │   │
    >: x2   1   9   1   1  +1  0            │-1 ┤            o x4       [+]x2
      - text: x3   1   1   9   1  +1  0            │   │
      - text: x4   1   1   1   9  -1  0            │   │
    ─: Updates ───┤   └┬───┬───┬───┬───┬───┬ x(1)
      - text: k  point  α1  α2  α3  α4   b         │   -3    -2    -1     0     1     2
      - text: 0          0   0   0   0   0         │-K(x1, x) - 1 = 0
    >: 1     x1   1   0   0   0  -1         │[ ] current  no boundary in view …
    ─: Working ───┴─── update 1   epoch 1   η = 1   exact ─
      - text: Take x2 = (1, -1), whose label is +1.
    ─: Lesson: 让直线弯曲：核函数 ─── page 5/10 ─
      - text: 其余的与你熟悉的对偶形式完全一样。x1 的得分是 0，于是 α1 = 1，b = -1。现在 x2
      - text: 的得分是多少？
      - text: What is the score Σ αj·yj·Gji + b of x2? Do not multiply by its label.
      - text: score [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: kernel 6
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │   │x(2)
      - text: 2 pick a point (xi, yi)              │   │
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │ 1 ┤            + x3       [o]x1'
      - text: '>    αi += η, b += η yi               │   │'
      - text: 4 go to 2 until no point is wrong    │   │
    ─: Gram matrix of the kernel ───┤ 0 ┤
      - text: x1  x2  x3  x4   y  α            │   │
    >: x1   9   1   1   1  -1  1            │   │
      - text: x2   1   9   1   1  +1  0            │-1 ┤            o x4        + x2
      - text: x3   1   1   9   1  +1  0            │   │
      - text: x4   1   1   1   9  -1  0            │   │
    ─: Updates ───┤   └┬───┬───┬───┬───┬───┬ x(1)
      - text: k  point  α1  α2  α3  α4   b         │   -3    -2    -1     0     1     2
      - text: 0          0   0   0   0   0         │
    >: 1     x1   1   0   0   0  -1         │+ class +1  o class -1  [ ] current
    ─: Working ───┴─── update 1   epoch 1   η = 1   exact ─
      - text: Σ αj·yj·Gj1 + b = 0·(-1)·9 + 0·1·1 + 0·1·1 + 0·(-1)·1 + 0 = 0
      - text: α1 = 0 + 1 = 1     b = 0 + 1·(-1) = -1
    ─: Lesson: 让直线弯曲：核函数 ─── page 6/10 ─
      - text: 所以 x2 是误分类点。请从这次更新开始，一直算到结束。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: kernel 7
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '1 α = 0, b = 0, compute G            │   │x(2) :   :   :    │'
      - text: '2 pick a point (xi, yi)              │   │   :   :   :   :  │'
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │ 1 ┤ :   :   :  + x3  │     o x1'
      - text: 'αi += η, b += η yi               │   │   :   :   :   :  │'
      - text: '>4 go to 2 until no point is wrong    │   │ :   :   :   :    │'
    ─: Gram matrix of the kernel ───┤ 0 ┤───╲───
      - text: 'x1  x2  x3  x4   y  α            │   │                  │  :   :   :   :'
      - text: 'x1   9   1   1   1  -1  1            │   │                  │    :   :   :   :'
      - text: 'x2   1   9   1   1  +1  1            │-1 ┤            o x4  │  :  + x2 :   :'
      - text: 'x3   1   1   9   1  +1  1            │   │                  │    :   :   :   :'
      - text: 'x4   1   1   1   9  -1  1            │   │                  │  :   :   :   :'
    ─: Updates ─── 5 rows ↑ ─┤   └┬───┬───┬───┬───┬───┬ x(1)
      - text: k  point  α1  α2  α3  α4  b          │   -3    -2    -1     0     1     2
      - text: 3     x3   1   1   1   0  1          │Σ αj·yj·K(xj, x) + b = 0
    >: 4     x4   1   1   1   1  0          │+ class +1  o class -1  : positive
    ─: Working ───┴─── update 4   epoch 2   η = 1   exact ─
      - text: 'The run converged after 4 updates: epoch 2 found no mistake.'
      - text: f(x) = sign(-K(x1, x) + K(x2, x) + K(x3, x) - K(x4, x))
    ─: Lesson: 让直线弯曲：核函数 ─── page 7/10 ─
      - text: 算法收敛了，α = (1, 1, 1, 1)，b = 0。任意新点 x 的得分是 Σ αj·yj·K(xj, x) +
      - text: b，在这里化简后就是 -8·x(1)·x(2)。感知机自己找到了这个乘积。图中画出了各个区
      - text: 域，分界线正是两条坐标轴。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: kernel 8
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: 1 α = 0, b = 0, compute G            │   │x(2)
      - text: 2 pick a point (xi, yi)              │ 5 ┤
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │   │'
      - text: αi += η, b += η yi               │   │               o x5  o x6
      - text: '>4 go to 2 until no point is wrong    │   │              ───'
    ─: Gram matrix of the kern… 8 rows ↓ → ─┤ 0 ┤        o x3 │ + x1  + x2   o x4
      - text: x1         x2   y  α      │   │              ───___╱
      - text: x1          1  ≈0.040762  +1  2      │   │               o x7  o x8
      - text: x2  ≈0.040762          1  +1  2      │   │
      - text: x3  ≈0.040762  ≈2.761e-6  -1  1      │-5 ┤
      - text: x4  ≈2.761e-6  ≈0.040762  -1  1      │   │
    ─: Updates ─── 10 rows ↑ → ─┤   └──┬───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  α4  α5  α6  α7 │     -10     -5       0       5      10
      - text: 8     x2   2   2   1   1   1   1   0 │Σ αj·yj·K(xj, x) + b = 0
    >: 9     x7   2   2   1   1   1   1   1 │+ class +1  o class -1  : positive
    ─: Working ─── more ↓   update 9   epoch 5   η = 1   float ─
      - text: 'The run converged after 9 updates: epoch 5 found no mistake.'
      - text: f(x) = sign(2·K(x1, x) + 2·K(x2, x) - K(x3, x) - K(x4, x) - K(x5, x) - K(x6,
    ─: Lesson: 让直线弯曲：核函数 ─── page 8/10 ─
      - text: 另一种核函数是高斯核（rbf）：K(x, z) = exp(-γ·‖x - z‖²)，γ 决定它的作用范围。
      - text: 它在点本身处为 1，随距离衰减，所以每次更新就像在那里堆一座山或挖一个坑。它能画
      - text: 出封闭的曲线，比如这里围住正实例点的那一条。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: kernel 9
    ─: Algorithm, dual form ─── more ↑ ─┬─ Plot ───
      - text: 2 pick a point (xi, yi)              │ 5 ┤x(2)
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │   │'
      - text: αi += η, b += η yi               │   │               o x5  o x6
      - text: '>4 go to 2 until no point is wrong    │   │              ───'
    ─: Gram matrix of the kern… 8 rows ↓ → ─┤ 0 ┤        o x3 │ + x1  + x2   o x4
      - text: x1         x2   y  α      │   │              ───___╱
      - text: x1          1  ≈0.040762  +1  2      │   │               o x7  o x8
      - text: x2  ≈0.040762          1  +1  2      │   │
      - text: x3  ≈0.040762  ≈2.761e-6  -1  1      │-5 ┤
      - text: x4  ≈2.761e-6  ≈0.040762  -1  1      │   │
    ─: Updates ─── 10 rows ↑ → ─┤   └──┬───┬───┬───┬─── x(1)
      - text: k  point  α1  α2  α3  α4  α5  α6  α7 │     -10     -5       0       5      10
      - text: 8     x2   2   2   1   1   1   1   0 │Σ αj·yj·K(xj, x) + b = 0
    >: 9     x7   2   2   1   1   1   1   1 │+ class +1  o class -1  : positive
    ─: Working ─── more ↓   update 9   epoch 5   η = 1   float ─
      - text: 'The run converged after 9 updates: epoch 5 found no mistake.'
      - text: f(x) = sign(2·K(x1, x) + 2·K(x2, x) - K(x3, x) - K(x4, x) - K(x5, x) - K(x6,
    ─: Lesson: 让直线弯曲：核函数 ─── page 9/10 ─
      - text: 训练结束了。为了给新的点分类，核感知机必须保留什么？
      - text: '> 1  只要 w 和 b'
      - text: 2  只要 Gram 矩阵
      - text: 3  b，以及 α 不为 0 的各点连同它们的 α 和 y
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: kernel 10
    ─: Algorithm, dual form ───┬─ Plot ───
      - text: '>1 α = 0, b = 0, compute G            │   │x(2)'
      - text: 2 pick a point (xi, yi)              │   │        + x3
      - text: '3 if yi(Σ αj yj Gji + b) ≤ 0:        │   │'
      - text: αi += η, b += η yi               │   │
      - text: 4 go to 2 until no point is wrong    │ 0 ┤                       + x1
    ─: Gram matrix of the kernel ───┤   │
      - text: x1  x2  x3   y  α        │   │
      - text: x1 (1, 0)   ?   ?   ?  +1  0        │   │
      - text: x2 (2, -2)   ?   ?   ?  -1  0        │   │
      - text: x3 (-2, 1)   ?   ?   ?  +1  0        │-2 ┤                            o x2
    ─: Updates ───┤   │
      - text: k  point  α1  α2  α3  b              │   └───┬───┬───┬── x(1)
    >: 0          0   0   0  0              │           -2         0         2
      - text: │
      - text: │+ class +1  o class -1
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
    ─: Lesson: 让直线弯曲：核函数 ─── page 10/10 ─
      - text: 一道新题，K(x, z) = (x·z + 1)²。请一直算到结束。
      - text: Fill in these entries of the Gram matrix.
      - text: G11 [    ]  G12 [    ]  G13 [    ]  G22 [    ]  G23 [    ]  G33 [    ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: iris 1
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │  │petal_length'
      - text: 2 pick a point (xi, yi)              │5 ┤                    !! !!
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │                  !!!!!!!'
      - text: w += η yi xi, b += η yi          │4 ┤                 !!!!
      - text: 4 go to 2 until no point is wrong    │  │                ! !!
    ─: Points ─── 100 rows ↓ ─┤3 ┤                !
      - text: x(1)  x(2)   y  score            │  │
      - text: x1   5.1   1.4  -1      0 !          │2 ┤               !!
      - text: x2   4.9   1.4  -1      0 !          │  │              !!!!!!
      - text: x3   4.7   1.3  -1      0 !          │1 ┤             !! !  !
      - text: x4   4.6   1.5  -1      0 !          │  │
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─── sepal_length
      - text: k  point       w  b                  │   1   2   3   4   5   6   7   8   9  10
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ versicolor  o setosa  ! 100 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 真实数据：鸢尾花 ─── page 1/9 ─
      - text: 这些是真实的花，数据出自 Fisher 1936 年发表的一张表。其中有 50 朵山鸢尾
      - text: （setosa，y = -1，下方的一群），50 朵变色鸢尾（versicolor，y = +1）。x(1) 是花
      - text: 萼长度，x(2) 是花瓣长度，单位是厘米。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: iris 2
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │5 ┤petal_length        !! !!'
      - text: 2 pick a point (xi, yi)              │  │                  !!!!!!!
      - text: '3 if yi(w·xi + b) ≤ 0:               │4 ┤                 !!!!'
      - text: w += η yi xi, b += η yi          │  │                ! !!
    ─: Points ─── 100 rows ↓ ─┤3 ┤                !
      - text: x(1)  x(2)   y  score            │  │
      - text: x1   5.1   1.4  -1      0 !          │2 ┤               !!
      - text: x2   4.9   1.4  -1      0 !          │  │              !!!!!!
      - text: x3   4.7   1.3  -1      0 !          │1 ┤             !! !  !
      - text: x4   4.6   1.5  -1      0 !          │  │
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─── sepal_length
      - text: k  point       w  b                  │   1   2   3   4   5   6   7   8   9  10
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ versicolor  o setosa  ! 100 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 真实数据：鸢尾花 ─── page 2/9 ─
      - text: 运行之前先看看图。感知机会收敛吗？
      - text: '> 1  会：两群点之间的空隙容得下一条直线'
      - text: 2  不会：真实的测量总有太多噪声
      - text: 3  只有 η 足够小才会
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: iris 3
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: 1 w = 0, b = 0                       │5 ┤petal_length        !! !!    negative
      - text: 2 pick a point (xi, yi)              │  │                  !!!!![+]!x51
      - text: '>3 if yi(w·xi + b) ≤ 0:               │4 ┤                 !!!!'
      - text: w += η yi xi, b += η yi          │  │                ! !!
    ─: Points ─── 100 rows ↑ ↓ ─┤3 ┤                !
      - text: x(1)  x(2)   y   score          │  │
      - text: x48   4.6   1.4  -1  -26.42          │2 ┤               oo
      - text: x49   5.3   1.5  -1  -30.13          │  │              888888
      - text: x50     5   1.4  -1  -28.46          │1 ┤             oo o  o
    >: x51     7   4.7  +1  -43.28 !        │  │
    ─: Updates ───┤  └┬───┬───┬───┬───┬───┬─── sepal_length
      - text: k  point             w   b           │   1   2   3   4   5   6   7   8   9  10
      - text: 0               (0, 0)   0           │-5.1·x(1) - 1.4·x(2) - 1 = 0
    >: 1     x1  (-5.1, -1.4)  -1           │! 50 wrong  no boundary in view …
    ─: Working ───┴─── update 1   epoch 1   η = 1   exact ─
      - text: w·x51 + b = (-5.1)·7 + (-1.4)·4.7 - 1 = -43.28
      - text: y51·(-43.28) = 1·(-43.28) = -43.28 ≤ 0, so x51 is misclassified.
    ─: Lesson: 真实数据：鸢尾花 ─── page 3/9 ─
      - text: 用第一朵花更新后，w = (-5.1, -1.4)，b = -1，所有的花都被判为山鸢尾。接下来 49
      - text: 行都对，直到第一朵变色鸢尾 x51 = (7, 4.7)。请用它更新。
      - text: Update on x51. What are the new values?
      - text: w1 [      ]  w2 [      ]  b [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: iris 4
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │  │petal_length
      - text: 2 pick a point (xi, yi)              │5 ┤ positive           *+ *+
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │                  *+****+'
      - text: w += η yi xi, b += η yi          │4 ┤                 +***            ___─
      - text: '>4 go to 2 until no point is wrong    │  │                * *+        __───'
    ─: Points ─── 100 rows ↓ ─┤3 ┤                +     ___───
      - text: x(1)  x(2)   y  score            │  │                 ___──
      - text: x1   5.1   1.4  -1   -6.6            │2 ┤            __─oo
      - text: x2   4.9   1.4  -1  -5.92            │  │      ___───  888888
      - text: x3   4.7   1.3  -1  -6.15            │1 ┤ ___──       oo o  o
      - text: x4   4.6   1.5  -1  -3.99            │  │─                            negative
    ─: Updates ─── 11 rows ↑ ─┤  └┬───┬───┬───┬───┬───┬─── sepal_length
      - text: k  point            w   b           │   1   2   3   4   5   6   7   8   9  10
      - text: 8     x1      (-4, 7)  -2           │-3.4·x(1) + 9.1·x(2) - 2 = 0
      - text: 9    x80  (1.7, 10.5)  -1           │+ versicolor  o setosa  *8# several
    >: 10     x1  (-3.4, 9.1)  -2           │
    ─: Working ───┴── update 10   epoch 6   η = 1   exact ─
      - text: 'The run converged after 10 updates: epoch 6 found no mistake.'
      - text: f(x) = sign(-3.4·x(1) + 9.1·x(2) - 2)
    ─: Lesson: 真实数据：鸢尾花 ─── page 4/9 ─
      - text: 十次更新就够了，而且只用到 100 朵花中的 4 朵。结果是 w = (-3.4, 9.1)，b = -2。
      - text: 权值是有含义的：花瓣相对于花萼越长，就越像变色鸢尾。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: iris 5
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: 2 pick a point (xi, yi)              │5 ┤petal_length        *+ *+
      - text: '3 if yi(w·xi + b) ≤ 0:               │  │ positive         *+****+'
      - text: w += η yi xi, b += η yi          │4 ┤                 +***            ___─
      - text: '>4 go to 2 until no point is wrong    │  │                * *+        __───'
    ─: Points ─── 100 rows ↓ ─┤3 ┤                +     ___───
      - text: x(1)  x(2)   y  score            │  │                 ___──
      - text: x1   5.1   1.4  -1   -6.6            │2 ┤            __─oo
      - text: x2   4.9   1.4  -1  -5.92            │  │      ___───  888888
      - text: x3   4.7   1.3  -1  -6.15            │1 ┤ ___──       oo o  o
      - text: x4   4.6   1.5  -1  -3.99            │  │─                            negative
    ─: Updates ─── 11 rows ↑ ─┤  └┬───┬───┬───┬───┬───┬─── sepal_length
      - text: k  point            w   b           │   1   2   3   4   5   6   7   8   9  10
      - text: 9    x80  (1.7, 10.5)  -1           │-3.4·x(1) + 9.1·x(2) - 2 = 0
    >: 10     x1  (-3.4, 9.1)  -2           │+ versicolor  o setosa  *8# several
    ─: Working ───┴── update 10   epoch 6   η = 1   exact ─
      - text: 'The run converged after 10 updates: epoch 6 found no mistake.'
      - text: f(x) = sign(-3.4·x(1) + 9.1·x(2) - 2)
    ─: Lesson: 真实数据：鸢尾花 ─── page 5/9 ─
      - text: 你找到一朵花，花萼长 5 厘米，花瓣长 2 厘米。w = (-3.4, 9.1)，b = -2 会把它判为
      - text: 什么？
      - text: '> 1  变色鸢尾'
      - text: 2  山鸢尾
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: iris 6
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │   │signed distance
      - text: 2 pick a point (xi, yi)              │   │
      - text: '3 if yi(w·xi + b) ≤ 0:               │ 2 ┤'
      - text: w += η yi xi, b += η yi          │   │                    ++ +*   +
      - text: '>4 go to 2 until no point is wrong    │   │          +*++ +****+**++*+**+++'
    ─: Points ─── 100 rows ↓ → ─┤ 0 ┤───
      - text: x(1)  x(2)  x(3)   y   score     │   │
      - text: x1   5.1   3.5   1.4  -1  -14.26     │   │     8ooo8 oo
      - text: x2   4.9     3   1.4  -1  -11.95     │-2 ┤    oo 8o88888o8o o
      - text: x3   4.7   3.2   1.3  -1  -13.03     │   │                o oo
      - text: x4   4.6   3.1   1.5  -1  -11.45     │   │
    ─: Updates ─── 6 rows ↑ ─┤   └─┬───┬───┬───┬───┬─ sepal_length
      - text: k  point   b    w1    w2   w3   w4   │     4   4.5   5   5.5   6   6.5   7
      - text: 4    x51   0   3.8  -0.6  6.6  2.4   │w·x + b = 0
    >: 5     x1  -1  -1.3  -4.1  5.2  2.2   │+ versicolor  o setosa  *8# several
    ─: Working ───┴─── update 5   epoch 4   η = 1   exact ─
      - text: 'The run converged after 5 updates: epoch 4 found no mistake.'
      - text: f(x) = sign(-1.3·x(1) - 4.1·x(2) + 5.2·x(3) + 2.2·x(4) - 1)
    ─: Lesson: 真实数据：鸢尾花 ─── page 6/9 ─
      - text: 表中每朵花有四项测量值，而学习规则对多少个特征都适用。四个全用上，只需更新 5
      - text: 次。四维空间画不出来，所以图中改画每朵花到分离超平面的有向距离，以及其中一个特
      - text: 征。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: iris 7
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │    │petal_width'
      - text: 2 pick a point (xi, yi)              │  3 ┤
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                      ! !!'
      - text: w += η yi xi, b += η yi          │    │                   !! !! !  !!
      - text: 4 go to 2 until no point is wrong    │  2 ┤                 !!!!!!! !! !
    ─: Points ─── 100 rows ↓ ─┤    │             ! !!!!! !!!! !
      - text: x(1)  x(2)   y  score            │    │          !!!!!!!!    !
      - text: x1   4.7   1.4  -1      0 !          │  1 ┤      ! !!!!!!
      - text: x2   4.5   1.5  -1      0 !          │    │
      - text: x3   4.9   1.5  -1      0 !          │    │
      - text: x4     4   1.3  -1      0 !          │  0 ┤
    ─: Updates ───┤    └┬───┬───┬───┬─── petal_length
      - text: k  point       w  b                  │     2     3     4     5     6     7
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ virginica  o versicolor  ! 100 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 真实数据：鸢尾花 ─── page 7/9 ─
      - text: 再看一对更难区分的：变色鸢尾（y = -1）和维吉尼亚鸢尾（y = +1），特征是花瓣的长
      - text: 度和宽度。两群点挨在一起。事实上，x21 和 x77 的测量值都是 (4.8, 1.8)，品种却不
      - text: 同。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: iris 8
    ─: Algorithm, primal form ─── more ↓ ─┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │    │petal_width'
      - text: 2 pick a point (xi, yi)              │  3 ┤
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                      ! !!'
      - text: w += η yi xi, b += η yi          │    │                   !! !! !  !!
    ─: Points ─── 100 rows ↓ ─┤  2 ┤                 !!!!!!! !! !
      - text: x(1)  x(2)   y  score            │    │             ! !!!!! !!!! !
      - text: x1   4.7   1.4  -1      0 !          │    │          !!!!!!!!    !
      - text: x2   4.5   1.5  -1      0 !          │  1 ┤      ! !!!!!!
      - text: x3   4.9   1.5  -1      0 !          │    │
      - text: x4     4   1.3  -1      0 !          │    │
    ─: Updates ───┤    └┬───┬───┬───┬─── petal_length
      - text: k  point       w  b                  │     2     3     4     5     6     7
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ virginica  o versicolor  ! 100 wrong
    ─: Working ───┴─── update 0   epoch 0   η = 1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 真实数据：鸢尾花 ─── page 8/9 ─
      - text: 两朵花的特征相同，标记却不同。怎么办才合理？
      - text: '> 1  多运行一段时间'
      - text: 2  用核函数把所有点都分对
      - text: 3  设一个上限，用口袋算法保留最好的直线
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: iris 9
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │    │petal_width                positive
      - text: 2 pick a point (xi, yi)              │  3 ┤
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                      + ++'
      - text: w += η yi xi, b += η yi          │    │                   ** ** +  ++
      - text: '>4 go to 2 until no point is wrong    │  2 ┤                 +***+*+ ++ *  = ='
    ─: Points ─── 100 rows ↓ ─┤    │───__________!_!!!!! *+*+=+= =
      - text: x(1)  x(2)   y  score            │    │          o8888o!!───+───________
      - text: x1   4.7   1.4  -1   0.18 !          │  1 ┤      o 88o8oo
      - text: x2   4.5   1.5  -1    2.8 !          │    │
      - text: x3   4.9   1.5  -1   3.84 !          │    │
      - text: x4     4   1.3  -1  -4.78            │  0 ┤ negative
    ─: Updates ─── 501 rows ↑ ─┤    └┬───┬───┬───┬─── petal_length
      - text: k  point             w    b        │     2     3     4     5     6     7
      - text: 499     x5  (-2.4, 29.9)  -57        │2.6·x(1) + 31.4·x(2) - 56 = 0
    >: 500    x70   (2.6, 31.4)  -56        │! 18 wrong  *8# several  = pocket …
    ─: Working ─── more ↓   update 500   epoch 19   η = 1   exact ─
      - text: The run reached its limit after 500 updates, in epoch 19.
      - text: 'The pocket, from update 136, gets 5 wrong: -0.9·x(1) + 13.2·x(2) - 18'
    ─: Lesson: 真实数据：鸢尾花 ─── page 9/9 ─
      - text: 在 500 次更新中，口袋算法找到一条直线，分对了 100 朵花中的 95 朵。要公正地评价
      - text: 它，还应当用它没见过的花来测试。现在试试你自己的数据吧：ptutor FILE 可以打开
      - text: CSV 文件或 Excel 工作簿，--test 用来指定测试集。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rounding 1
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │    │x(2)              ╲_       positive'
    ─: Points ───┤  1 ┤         o x2       ╲    + x4
      - text: x(1)  x(2)   y  score            │    │                     ╲
      - text: x1     0     0  -1   -0.4            │    │                      ╲_
      - text: x2     0     1  -1   -0.2            │    │                        ╲
      - text: x3     1     0  -1   -0.1            │0.5 ┤                         ╲
      - text: x4     1     1  +1    0.1            │    │                          ╲_
    ─: Updates ─── 19 rows ↑ ─┤    │                            ╲
      - text: k  point           w     b          │    │                             ╲
      - text: 13     x2  (0.3, 0.1)  -0.3          │  0 ┤         o x1            o x3 ╲_
      - text: 14     x3  (0.2, 0.1)  -0.4          │    │ negative                       ╲
      - text: 15     x4  (0.3, 0.2)  -0.3          │    └─┬───┬───┬───┬─── x(1)
      - text: 16     x3  (0.2, 0.2)  -0.4          │    -0.5      0      0.5      1      1.5
      - text: 17     x4  (0.3, 0.3)  -0.3          │0.3·x(1) + 0.2·x(2) - 0.4 = 0
    >: 18     x2  (0.3, 0.2)  -0.4          │+ class +1  o class -1
    ─: Working ───┴ update 18   epoch 9   η = 0.1   exact ─
      - text: 'The run converged after 18 updates: epoch 9 found no mistake.'
      - text: f(x) = sign(0.3·x(1) + 0.2·x(2) - 0.4)
    ─: Lesson: 为什么程序和手算不一致 ─── page 1/9 ─
      - text: 这是与门，η = 0.1，得分为 0 算作误分类。手算需要更新 18 次，最后 w = (0.3,
      - text: 0.2)，b = -0.4。用 Python 或 C 写出同样的循环，却只更新 8 次就停了。你和程序都
      - text: 没有算错。我们来找找分歧出在哪里。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rounding 2
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │    │x(2)            ╲          positive
      - text: '>2 pick a point (xi, yi)              │  1 ┤         o x2    ╲       + x4'
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                  ╲'
      - text: w += η yi xi, b += η yi          │    │                   ╲
      - text: 4 go to 2 until no point is wrong    │    │                    ╲
    ─: Points ───┤0.5 ┤                     ╲
      - text: x(1)  x(2)   y  score            │    │                      ╲
      - text: x1     0     0  -1      ?            │    │                       ╲
      - text: x2     0     1  -1      ?            │    │                        ╲
    >: x3     1     0  -1      ?            │  0 ┤         o x1           [o]x3
      - text: x4     1     1  +1      ?            │    │ negative                 ╲
    ─: Updates ─── 9 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point           w     b           │    -0.5      0      0.5      1      1.5
      - text: 7     x3    (0.1, 0)  -0.3           │0.2·x(1) + 0.1·x(2) - 0.2 = 0
    >: 8     x4  (0.2, 0.1)  -0.2           │+ class +1  o class -1  [ ] current
    ─: Working ───┴─ update 8   epoch 4   η = 0.1   exact ─
      - text: Take x3 = (1, 0), whose label is -1.
    ─: Lesson: 为什么程序和手算不一致 ─── page 2/9 ─
      - text: 先手算。第 8 次更新后，w = (0.2, 0.1)，b = -0.2。x3 = (1, 0) 的得分是多少？
      - text: What is the score w·x + b of x3? Do not multiply by its label.
      - text: score [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
    #####: rounding 3
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │    │x(2)            ╲          positive
      - text: 2 pick a point (xi, yi)              │  1 ┤         o x2    ╲      [+]x4
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                  ╲'
      - text: '>    w += η yi xi, b += η yi          │    │                   ╲'
      - text: 4 go to 2 until no point is wrong    │    │                    ╲
    ─: Points ───┤0.5 ┤                     ╲
      - text: x(1)  x(2)   y  score            │    │                      ╲
      - text: x1     0     0  -1   -0.2            │    │                       ╲
      - text: x2     0     1  -1   -0.1            │    │                        ╲
      - text: x3     1     0  -1      0 !          │  0 ┤         o x1            o!x3
    >: x4     1     1  +1    0.1            │    │ negative                 ╲
    ─: Updates ─── 9 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point           w     b           │    -0.5      0      0.5      1      1.5
      - text: 7     x3    (0.1, 0)  -0.3           │0.2·x(1) + 0.1·x(2) - 0.2 = 0
    >: 8     x4  (0.2, 0.1)  -0.2           │! 1 wrong  [ ] current …
    ─: Working ───┴─ update 8   epoch 3   η = 0.1   exact ─
      - text: w·x4 + b = 0.1·1 + 0·1 - 0.3 = -0.2
      - text: w = (0.1, 0) + 0.1·1·(1, 1) = (0.2, 0.1)     b = -0.3 + 0.1·1 = -0.2
    ─: Lesson: 为什么程序和手算不一致 ─── page 3/9 ─
      - text: 恰好是 0：x3 在直线上，算作误分类，算法要继续。可是程序用二进制存储数，而 0.1
      - text: 在二进制中是无限小数，就像 1/3 在十进制中一样。程序只保留约 16 位有效数字，每
      - text: 做一次加法都要舍入。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rounding 4
    ─: Algorithm, primal form ─── more ↑ ↓ ─┬─ Plot ───
      - text: '>    w += η yi xi, b += η yi          │    │x(2)            ╲          positive'
    ─: Points ───┤  1 ┤         o x2    ╲      [+]x4
      - text: x(1)  x(2)   y      score        │    │                  ╲
      - text: x1     0     0  -1      ≈-0.2        │    │                   ╲
      - text: x2     0     1  -1      ≈-0.1        │    │                    ╲
      - text: x3     1     0  -1  ≈-2.8e-17        │0.5 ┤                     ╲
    >: x4     1     1  +1        0.1        │    │                      ╲
    ─: Updates ─── 9 rows ↑ ─┤    │                       ╲
      - text: k  point           w      b          │    │                        ╲
      - text: 3     x1  (0.1, 0.1)   -0.1          │  0 ┤         o x1            o x3
      - text: 4     x2    (0.1, 0)   -0.2          │    │ negative                 ╲
      - text: 5     x4  (0.2, 0.1)   -0.1          │    └─┬───┬───┬───┬─── x(1)
      - text: 6     x2    (0.2, 0)   -0.2          │    -0.5      0      0.5      1      1.5
      - text: 7     x3    (0.1, 0)  ≈-0.3          │0.2·x(1) + 0.1·x(2) - ≈0.2 = 0
    >: 8     x4  (0.2, 0.1)  ≈-0.2          │+ class +1  o class -1  [ ] current
    ─: Working ───┴─ update 8   epoch 3   η = 0.1   float ─
      - text: w = (0.1, 0) + 0.1·1·(1, 1) = (0.2, 0.1)
      - text: b = -0.30000000000000004 + 0.1·1 = -0.20000000000000004
    ─: Lesson: 为什么程序和手算不一致 ─── page 4/9 ─
      - text: 这是程序用浮点数运行的过程。第 7 次更新时，b = -0.2 - 0.1 算成了
      - text: '-0.30000000000000004。第 8 次更新加回 0.1，误差却留了下来：b ='
      - text: '-0.20000000000000004。计算过程里显示了全部数位。'
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rounding 5
    ─: Algorithm, primal form ─── more ↑ ↓ ─┬─ Plot ───
      - text: 2 pick a point (xi, yi)              │    │x(2)            ╲          positive
      - text: '3 if yi(w·xi + b) ≤ 0:               │  1 ┤           o x2  ╲    [+]x4'
      - text: '>    w += η yi xi, b += η yi          │    │                  ╲'
    ─: Points ───┤    │                   ╲
      - text: x(1)  x(2)   y      score        │0.5 ┤                    ╲
      - text: x1     0     0  -1      ≈-0.2        │    │                     ╲
      - text: x2     0     1  -1      ≈-0.1        │    │                      ╲
      - text: x3     1     0  -1  ≈-2.8e-17        │  0 ┤           o x1        o x3
    >: x4     1     1  +1        0.1        │    │ negative               ╲
    ─: Updates ─── 9 rows ↑ ─┤    └───┬───┬───┬───┬───┬ x(1)
      - text: k  point           w      b          │        -0.5    0    0.5    1    1.5
      - text: 7     x3    (0.1, 0)  ≈-0.3          │0.2·x(1) + 0.1·x(2) - ≈0.2 = 0
    >: 8     x4  (0.2, 0.1)  ≈-0.2          │+ class +1  o class -1  [ ] current
    ─: Working ───┴─ update 8   epoch 3   η = 0.1   float ─
      - text: w = (0.1, 0) + 0.1·1·(1, 1) = (0.2, 0.1)
      - text: b = -0.30000000000000004 + 0.1·1 = -0.20000000000000004
    ─: Lesson: 为什么程序和手算不一致 ─── page 5/9 ─
      - text: 于是程序算出 x3 的得分是 0.2 - 0.20000000000000004，而它的标记是 -1。这么小的
      - text: 误差为什么会有影响？
      - text: '> 1  它随每次更新不断增大，最后变得很大'
      - text: 2  它使 0 变成了负数，x3 就算分对了
      - text: 3  它使得分变成了正数，x3 就分错了
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: rounding 6
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: 1 w = 0, b = 0                       │    │x(2)            ╲          positive
      - text: 2 pick a point (xi, yi)              │  1 ┤         o x2    ╲       + x4
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                  ╲'
      - text: w += η yi xi, b += η yi          │    │                   ╲
      - text: '>4 go to 2 until no point is wrong    │    │                    ╲'
    ─: Points ───┤0.5 ┤                     ╲
      - text: x(1)  x(2)   y      score        │    │                      ╲
      - text: x1     0     0  -1      ≈-0.2        │    │                       ╲
      - text: x2     0     1  -1      ≈-0.1        │    │                        ╲
      - text: x3     1     0  -1  ≈-2.8e-17        │  0 ┤         o x1            o x3
      - text: x4     1     1  +1        0.1        │    │ negative                 ╲
    ─: Updates ─── 9 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point           w      b          │    -0.5      0      0.5      1      1.5
      - text: 6     x2    (0.2, 0)   -0.2          │0.2·x(1) + 0.1·x(2) - ≈0.2 = 0
      - text: 7     x3    (0.1, 0)  ≈-0.3          │+ class +1  o class -1
    >: 8     x4  (0.2, 0.1)  ≈-0.2          │
    ─: Working ───┴─ update 8   epoch 4   η = 0.1   float ─
      - text: 'The run converged after 8 updates: epoch 4 found no mistake.'
      - text: f(x) = sign(0.2·x(1) + 0.1·x(2) - 0.20000000000000004)
    ─: Lesson: 为什么程序和手算不一致 ─── page 6/9 ─
      - text: 程序报告成功，可 x3 几乎就在它的直线上。小型习题里得分恰好为 0 的情况很多，所
      - text: 以这种事经常发生。对真实的测量数据，得分很少恰好为 0，舍入误差也就很少有影响。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rounding 7
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: 2 pick a point (xi, yi)              │  1 ┤x(2)     o x2    ╲       + x4
      - text: '3 if yi(w·xi + b) ≤ 0:               │    │                  ╲        positive'
      - text: w += η yi xi, b += η yi          │    │                   ╲
      - text: '>4 go to 2 until no point is wrong    │    │                    ╲'
    ─: Points ───┤0.5 ┤                     ╲
      - text: x(1)  x(2)   y      score        │    │                      ╲
      - text: x1     0     0  -1      ≈-0.2        │    │                       ╲
      - text: x2     0     1  -1      ≈-0.1        │    │                        ╲
      - text: x3     1     0  -1  ≈-2.8e-17        │  0 ┤         o x1            o x3
      - text: x4     1     1  +1        0.1        │    │ negative                 ╲
    ─: Updates ─── 9 rows ↑ ─┤    └─┬───┬───┬───┬─── x(1)
      - text: k  point           w      b          │    -0.5      0      0.5      1      1.5
      - text: 7     x3    (0.1, 0)  ≈-0.3          │0.2·x(1) + 0.1·x(2) - ≈0.2 = 0
    >: 8     x4  (0.2, 0.1)  ≈-0.2          │+ class +1  o class -1
    ─: Working ───┴─ update 8   epoch 4   η = 0.1   float ─
      - text: 'The run converged after 8 updates: epoch 4 found no mistake.'
      - text: f(x) = sign(0.2·x(1) + 0.1·x(2) - 0.20000000000000004)
    ─: Lesson: 为什么程序和手算不一致 ─── page 7/9 ─
      - text: 对这些整数坐标的点，你想让程序与手算的过程完全一致。η 取多少才保险？
      - text: '> 1  0.01'
      - text: 2  0.3
      - text: 3  0.5
      - text: Enter check  1-9 choose  ? hint  Esc leave the question  z zoom  q quit
    #####: rounding 8
    ─: Algorithm, primal form ─── more ↑ ─┬─ Plot ───
      - text: '>4 go to 2 until no point is wrong    │    │x(2)              ╲_       positive'
    ─: Points ───┤  1 ┤         o x2       ╲    + x4
      - text: x(1)  x(2)   y  score            │    │                     ╲
      - text: x1     0     0  -1     -2            │    │                      ╲_
      - text: x2     0     1  -1     -1            │    │                        ╲
      - text: x3     1     0  -1   -0.5            │0.5 ┤                         ╲
      - text: x4     1     1  +1    0.5            │    │                          ╲_
    ─: Updates ─── 19 rows ↑ ─┤    │                            ╲
      - text: k  point           w     b          │    │                             ╲
      - text: 12     x4    (1.5, 1)    -1          │  0 ┤         o x1            o x3 ╲_
      - text: 13     x2  (1.5, 0.5)  -1.5          │    │ negative                       ╲
      - text: 14     x3    (1, 0.5)    -2          │    └─┬───┬───┬───┬─── x(1)
      - text: 15     x4    (1.5, 1)  -1.5          │    -0.5      0      0.5      1      1.5
      - text: 16     x3      (1, 1)    -2          │1.5·x(1) + x(2) - 2 = 0
      - text: 17     x4  (1.5, 1.5)  -1.5          │+ class +1  o class -1
    >: 18     x2    (1.5, 1)    -2          │
    ─: Working ───┴ update 18   epoch 9   η = 0.5   float ─
      - text: 'The run converged after 18 updates: epoch 9 found no mistake.'
      - text: f(x) = sign(1.5·x(1) + x(2) - 2)
    ─: Lesson: 为什么程序和手算不一致 ─── page 8/9 ─
      - text: η = 0.5 时，浮点运算与手算一样，也是那 18 次更新。ptutor 自己用精确的分数计
      - text: 算，除非你把 arithmetic 设为 float，来看看你的程序会得到什么。
      - text: Enter next page  Space step  b back  u update  t try it  p play  ? keys  q quit
    #####: rounding 9
    ─: Algorithm, primal form ───┬─ Plot ───
      - text: '>1 w = 0, b = 0                       │   │x(2)'
      - text: 2 pick a point (xi, yi)              │ 0 ┤
      - text: '3 if yi(w·xi + b) ≤ 0:               │   │'
      - text: w += η yi xi, b += η yi          │   │
      - text: 4 go to 2 until no point is wrong    │-1 ┤                        o x3  o x2
    ─: Points ───┤   │
      - text: x(1)  x(2)   y  score            │   │
      - text: x1     1    -2  +1      ?            │-2 ┤            + x1
      - text: x2     4    -1  -1      ?            │   │
      - text: x3     3    -1  -1      ?            │   │
    ─: Updates ───┤   └┬───┬───┬───┬───┬───┬ x(1)
      - text: k  point       w  b                  │   -1     0     1     2     3     4
    >: 0         (0, 0)  0                  │w = 0: no line, every score is 0
      - text: │+ class +1  o class -1
    ─: Working ───┴─ update 0   epoch 0   η = 0.1   exact ─
      - text: Start from w = (0, 0) and b = 0.
    ─: Lesson: 为什么程序和手算不一致 ─── page 9/9 ─
      - text: 最后一道题，请手算，η = 0.1。课程到此结束。想多练习，请运行 ptutor drill；想批
      - text: 改自己的作业，请运行 ptutor check。
      - text: Pick a misclassified point. Type its number, or 0 if there is none.
      - text: point [      ]
      - text: Enter check  Tab next field  ? hint  Esc leave the question
expect: {status: converged, updates: 18, w: [0.3, 0.2], b: -0.4}
