format: 1
title:
  en: Why it stops
  zh: 算法的收敛性
summary:
  en: The margin, and Novikoff's bound on the number of updates.
  zh: 间隔，以及 Novikoff 定理给出的误分类次数上界。
points:
  - {x: [3, 3], y: +1}
  - {x: [4, 3], y: +1}
  - {x: [1, 1], y: -1}
rule: {order: restart}
pages:
  - say:
      en: >-
        An update can add to the errors: on our three points, update 4 mended one and broke two. Why
        then should the run ever end? Novikoff's theorem says that it must, if some line separates
        the points strictly. It even limits the number of updates, using just two lengths.
      zh: >-
        更新可能使误分类点变多：在这三个点上，第 4 次更新改对了一个，却弄错了两个。那么算法凭什么一
        定会结束？Novikoff 定理说：只要存在一条直线把两类点严格分开，算法就一定结束，而且只用两个长
        度就能给出更新次数的上界。
    at: 4
    show: gram

  - say:
      en: >-
        First fold the bias in. Give each point one more feature, always 1, and write v = (w, b).
        Then the score is v·(x, 1), and an update adds y·(x, 1) to v. The first length is the radius
        R: the length of the longest (x, 1).
      zh: >-
        先把偏置并入权值向量：给每个点添一个恒为 1 的特征，记 v = (w, b)。这样得分就是 v·(x, 1)，更
        新就是给 v 加上 y·(x, 1)。第一个长度是半径 R，即所有 (x, 1) 中最长的那个的长度。
    at: end
    show: plot

  - say:
      en: The points are (3, 3), (4, 3) and (1, 1). What is R²?
      zh: 三个点是 (3, 3)、(4, 3) 和 (1, 1)。R² 是多少？
    show: plot
    ask: choice
    choices:
      - text: 19
        reason:
          en: That is (3, 3, 1). Another point is longer.
          zh: 那是 (3, 3, 1)。还有更长的。
      - text: 25
        reason:
          en: That is x2 without its extra 1.
          zh: 那是 x2，但漏掉了添上的 1。
      - text: 26
        right: true
        reason:
          en: The longest is (4, 3, 1), and 16 + 9 + 1 = 26.
          zh: 最长的是 (4, 3, 1)，16 + 9 + 1 = 26。

  - say:
      en: >-
        The second length is the margin γ, the room that the points leave. Take a v that separates
        them, and scale it to length 1; call that u. Every point then has y·u·(x, 1) above 0, and γ
        is the least of these numbers. We want the u whose γ is largest.
      zh: >-
        第二个长度是间隔 γ，表示两类点之间留有多少余地。取一个能正确分类的 v，缩放到长度为 1，记作
        u。这时每个点的 y·u·(x, 1) 都大于 0，其中最小的一个就是 γ。我们要找使 γ 最大的 u。
    show: plot

  - say:
      en: >-
        The Proof pane has found it: w = (1, 1) and b = -4, midway between x1 and x3. On this page
        the run starts there, so that the plot draws it. Its least y·score is 2. Its length squared
        is 1 + 1 + 16 = 18. So, scaled to length 1, it has γ² = 2²/18 = 2/9.
      zh: >-
        证明窗格已经找到了：w = (1, 1)，b = -4，恰在 x1 与 x3 的正中间。本页以它为初值，好在图中画出
        它。各点的 y 与得分之积最小是 2，v 的长度的平方是 1 + 1 + 16 = 18。所以缩放到长度为 1 之
        后，γ² = 2²/18 = 2/9。
    rule: {w0: [1, 1], b0: -4}
    at: 0
    show: proof
    expect: {updates: 0, w: [1, 1], b: -4}

  - say:
      en: >-
        Now two facts, from v = 0 with η = 1. One: v makes steady progress along u. An update adds
        y·(x, 1) to v, so it adds y·u·(x, 1) to v·u, and that is at least γ. After k updates, v·u ≥
        kγ.
      zh: >-
        下面是两个事实（从 v = 0 出发，η = 1）。第一，v 沿着 u 的方向稳步前进：每次更新给 v 加上
        y·(x, 1)，也就给 v·u 加上 y·u·(x, 1)，而它至少是 γ。所以 k 次更新后，v·u ≥ kγ。
    rule: {w0: 0, b0: 0}
    at: end
    show: algorithm
    expect: {updates: 7}

  - say:
      en: >-
        Two: v grows slowly. An update adds 2y·v·(x, 1) + ‖(x, 1)‖² to ‖v‖². Why is that at most R²?
      zh: 第二，v 增长得很慢。每次更新给 ‖v‖² 加上 2y·v·(x, 1) + ‖(x, 1)‖²。为什么它不超过 R²？
    show: algorithm
    ask: choice
    choices:
      - text:
          en: We update only on a mistake, where y·v·(x, 1) ≤ 0
          zh: 只在误分类时更新，此时 y·v·(x, 1) ≤ 0
        right: true
        reason:
          en: So the first term cannot add anything, and after k updates ‖v‖² ≤ kR².
          zh: 所以第一项不会是正的，k 次更新后 ‖v‖² ≤ kR²。
      - text:
          en: Because y is +1 or -1
          zh: 因为 y 是 +1 或 -1
        reason:
          en: That is why the last term has no y. But what keeps the first term down?
          zh: 这只说明最后一项为什么没有 y。第一项又为什么不会变大？
      - text:
          en: Because v has length 1
          zh: 因为 v 的长度是 1
        reason:
          en: It is u that has length 1. Think of when an update happens.
          zh: 长度为 1 的是 u。想想什么时候才会更新。

  - say:
      en: >-
        Put them together. As u has length 1, v·u ≤ ‖v‖, so kγ ≤ v·u ≤ ‖v‖ ≤ R·√(k). The left side
        grows like k, and the right only like its root, so this cannot go on for ever. Square both
        ends and divide by kγ², and you have the theorem: k ≤ R²/γ².
      zh: >-
        把两者合起来。u 的长度为 1，所以 v·u ≤ ‖v‖，于是 kγ ≤ v·u ≤ ‖v‖ ≤ R·√(k)。左边按 k 增长，右
        边只按它的平方根增长，因此不可能一直进行下去。两端平方再除以 kγ²，就得到定理：k ≤ R²/γ²。

  - say:
      en: >-
        Under the chart are the two facts, with this run's numbers. The drawing divides the chain by
        √(k), which makes R a level ceiling and γ·√(k) a rising floor. Our v·u (+) and ‖v‖ (o) must
        stay between them, so the run ends before they meet. Press z for a larger view.
      zh: >-
        曲线图下方是那两个事实，代入了这次运行的数值。作图时把这串不等式各项都除以 √(k)，于是 R 是水
        平的上限，γ·√(k) 是不断升高的下限。v·u（+）和 ‖v‖（o）必须夹在两者之间，所以两者相遇之前，算
        法就得结束。按 z 可以放大。
    show: chart

  - say:
      en: >-
        Here R² = 26 and γ² = 2/9, so R²/γ² = 117. Yet our run took 7 updates. What does the 117
        mean?
      zh: 这里 R² = 26，γ² = 2/9，所以 R²/γ² = 117。可我们只更新了 7 次。117 是什么意思？
    show: chart
    ask: choice
    choices:
      - text:
          en: Some order of the points takes 117 updates
          zh: 存在某种顺序，恰好更新 117 次
        reason:
          en: The proof gave ground at each ≤, so no run need come near it.
          zh: 证明中每个 ≤ 都放宽了一些，实际的次数未必接近它。
      - text:
          en: A run takes 117 updates on average
          zh: 平均需要更新 117 次
        reason:
          en: The theorem says nothing about averages.
          zh: 定理与平均值无关。
      - text:
          en: No order of the points takes more than 117
          zh: 无论什么顺序，都不会超过 117 次
        right: true
        reason:
          en: It is a guarantee for the worst case. Most runs are far shorter.
          zh: 这是对最坏情况的保证，实际的次数通常少得多。

  - say:
      en: >-
        A small margin does make for long runs. These two points have one feature: 1000 is positive
        and 999 is negative. They are far from the origin and close together, so R is large and γ is
        tiny. The run ends, as promised, after 3,996,005 updates.
      zh: >-
        间隔小，运行确实会很长。这两个点只有一个特征：1000 是正实例，999 是负实例。它们离原点很远，
        彼此又很近，所以 R 很大而 γ 极小。算法如约结束了，不过更新了 3996005 次。
    points:
      - {x: [1000], y: +1}
      - {x: [999], y: -1}
    rule: {order: cyclic}
    at: end
    show: updates
    expect: {status: converged, updates: 3996005}

  - say:
      en: >-
        An exam question. A set of 500 points has R = 10 and γ = 2. What bound does the theorem put
        on the number of updates?
      zh: 一道考题：某训练集有 500 个点，R = 10，γ = 2。定理给出的更新次数上界是多少？
    points:
      - {x: [3, 3], y: +1}
      - {x: [4, 3], y: +1}
      - {x: [1, 1], y: -1}
    at: end
    ask: choice
    choices:
      - text: 5
        reason:
          en: That is R/γ. Look again at the last step of the proof.
          zh: 那是 R/γ。再看看证明的最后一步。
      - text: 25
        right: true
        reason:
          en: (10/2)² = 25. Neither the number of points nor the number of features comes into it.
          zh: (10/2)² = 25。这与点的个数和特征的个数都无关。
      - text: 500
        reason:
          en: The bound does not depend on how many points there are.
          zh: 上界与点的个数无关。
expect: {status: converged, updates: 7, picks: [1, 3, 3, 3, 1, 3, 3]}
