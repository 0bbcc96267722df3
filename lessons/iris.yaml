format: 1
title:
  en: 'Real data: iris flowers'
  zh: 真实数据：鸢尾花
summary:
  en: 'Measurements of real flowers: one easy pair of species, and one hard.'
  zh: 真实的花卉测量数据：一对容易区分的品种，和一对难以区分的。
data: {file: ../data/iris.csv, features: [1, 3], classes: [setosa, versicolor]}
rule: {order: cyclic}
pages:
  - say:
      en: >-
        These are real flowers, from a table that Fisher published in 1936. There are 50 of Iris
        setosa (y = -1, the lower group) and 50 of Iris versicolor (y = +1). x(1) is the length of a
        sepal and x(2) the length of a petal, in centimetres.
      zh: >-
        这些是真实的花，数据出自 Fisher 1936 年发表的一张表。其中有 50 朵山鸢尾（setosa，y = -1，下
        方的一群），50 朵变色鸢尾（versicolor，y = +1）。x(1) 是花萼长度，x(2) 是花瓣长度，单位是厘
        米。
    show: plot

  - say:
      en: Look at the plot before you run anything. Will the perceptron converge?
      zh: 运行之前先看看图。感知机会收敛吗？
    show: plot
    ask: choice
    choices:
      - text:
          en: 'Yes: a line fits through the gap between the groups'
          zh: 会：两群点之间的空隙容得下一条直线
        right: true
        reason:
          en: Separable data is all that Novikoff's theorem asks for.
          zh: Novikoff 定理只要求数据线性可分。
      - text:
          en: 'No: real measurements are always too noisy'
          zh: 不会：真实的测量总有太多噪声
        reason:
          en: Noise matters only if it makes the classes overlap. Do they?
          zh: 噪声只有使两类互相交叠时才有妨碍。它们交叠了吗？
      - text:
          en: Only if η is small enough
          zh: 只有 η 足够小才会
        reason:
          en: From a start at zero, η changes nothing but the scale.
          zh: 从零出发时，η 只改变数值的大小。

  - say:
      en: >-
        The first flower made w = (-5.1, -1.4) and b = -1, which calls everything setosa. That is
        right for 49 more rows, until x51 = (7, 4.7), the first versicolor. Make its update.
      zh: >-
        用第一朵花更新后，w = (-5.1, -1.4)，b = -1，所有的花都被判为山鸢尾。接下来 49 行都对，直到第
        一朵变色鸢尾 x51 = (7, 4.7)。请用它更新。
    at: 1
    ask: update
    hint:
      en: Versicolor has y = +1, so add the point to w.
      zh: 变色鸢尾的 y = +1，所以把这个点加到 w 上。

  - say:
      en: >-
        Ten updates are enough, and they use only 4 of the 100 flowers. The result is w = (-3.4,
        9.1) and b = -2. The weights can be read: a petal that is long for its sepal speaks for
        versicolor.
      zh: >-
        十次更新就够了，而且只用到 100 朵花中的 4 朵。结果是 w = (-3.4, 9.1)，b = -2。权值是有含义
        的：花瓣相对于花萼越长，就越像变色鸢尾。
    at: end
    show: plot

  - say:
      en: >-
        You find a flower with a sepal of 5 cm and a petal of 2 cm. What does w = (-3.4, 9.1), b =
        -2 call it?
      zh: 你找到一朵花，花萼长 5 厘米，花瓣长 2 厘米。w = (-3.4, 9.1)，b = -2 会把它判为什么？
    ask: choice
    choices:
      - text:
          en: Versicolor
          zh: 变色鸢尾
        reason:
          en: '-17 + 18.2 is above 0, but there is one more term.'
          zh: '-17 + 18.2 确实大于 0，但还有一项。'
      - text:
          en: Setosa
          zh: 山鸢尾
        right: true
        reason:
          en: >-
            The score is -17 + 18.2 - 2 = -0.8. It is close: a perceptron leaves no safety margin.
          zh: 得分是 -17 + 18.2 - 2 = -0.8。离直线很近：感知机并不会特意留出间隔。

  - say:
      en: >-
        The table has four measurements of each flower, and the rule works on any number. With all
        four it needs just 5 updates. We cannot draw four dimensions, so the plot now shows each
        flower's signed distance from the boundary, against one feature.
      zh: >-
        表中每朵花有四项测量值，而学习规则对多少个特征都适用。四个全用上，只需更新 5 次。四维空间画
        不出来，所以图中改画每朵花到分离超平面的有向距离，以及其中一个特征。
    data: {file: ../data/iris.csv, classes: [setosa, versicolor]}
    at: end
    show: plot
    expect: {status: converged, updates: 5}

  - say:
      en: >-
        Now a harder pair: versicolor (y = -1) and virginica (y = +1), by the length and width of
        their petals. The groups touch: a # in the plot holds both species. In fact x21 and x77,
        further down the table, both measure (4.8, 1.8), and they are of different species.
      zh: >-
        再看一对更难区分的：变色鸢尾（y = -1）和维吉尼亚鸢尾（virginica，y = +1），特征是花瓣的长度
        和宽度。两群点挨在一起：图中的 # 处两个品种都有。事实上，表中靠后的 x21 和 x77 的测量值都
        是 (4.8, 1.8)，品种却不同。
    data: {file: ../data/iris.csv, features: [3, 4], classes: [versicolor, virginica]}
    rule: {order: reshuffle, updates: 500}
    show: plot
    expect: {errors: 18}

  - say:
      en: Two flowers have the same features and different labels. What is the sensible thing to do?
      zh: 两朵花的特征相同，标记却不同。怎么办才合理？
    ask: choice
    choices:
      - text:
          en: Run for longer
          zh: 多运行一段时间
        reason:
          en: The two always get the same score, so one of them is always wrong.
          zh: 这两个点的得分永远相同，所以总有一个是错的。
      - text:
          en: Use a kernel, to get every point right
          zh: 用核函数把所有点都分对
        reason:
          en: Even a curved boundary cannot pass between two points in the same place.
          zh: 分界线再弯，也无法从两个重合的点之间穿过。
      - text:
          en: Set a limit, and keep the best line in a pocket
          zh: 设一个上限，用口袋算法保留最好的直线
        right: true
        reason:
          en: Some error is certain, so aim for few. Measuring something more could help too.
          zh: 错误不可避免，那就力求少错。多测量几个特征也可能有帮助。

  - say:
      en: >-
        After 500 updates the last line gets 18 of the 100 flowers wrong, and the pocket's (=) only
        5. To judge it fairly you would test it on flowers that it has not seen. Now try data of
        your own: "ptutor FILE" opens a CSV file or an Excel workbook, and --test names the unseen
        points.
      zh: >-
        更新 500 次后，最后的直线把 100 朵花分错了 18 朵，口袋里的直线（=）只分错 5 朵。要公正地评价
        它，还应当用它没见过的花来测试。现在试试你自己的数据吧：ptutor FILE 可以打开 CSV 文件
        或 Excel 工作簿，--test 用来指定测试集。
    rule: {keep: pocket}
    at: end
    show: plot
    expect: {updates: 500, errors: 5}
expect:
  status: converged
  updates: 10
  picks: [1, 51, 1, 51, 1, 4, 51, 1, 80, 1]
  w: [-3.4, 9.1]
  b: -2
