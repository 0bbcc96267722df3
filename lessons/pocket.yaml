format: 1
title:
  en: 'Noisy data: the pocket'
  zh: 有噪声的数据：口袋算法
summary:
  en: When the run cannot converge, keep the best line that it has met.
  zh: 算法无法收敛时，把遇到过的最好的直线留下来。
points:
  - {x: [2, -1], y: +1}
  - {x: [-2, 1], y: -1}
  - {x: [-2, -1], y: -1}
  - {x: [1, 0], y: +1}
  - {x: [-2, 3], y: +1}
  - {x: [3, -2], y: +1}
  - {x: [0, -2], y: -1}
  - {x: [3, 2], y: -1}
rule: {order: cyclic, updates: 12, keep: pocket}
pages:
  - say:
      en: >-
        Real data has noise. Here a line could part the classes but for x8, at the top right, which
        may have been given the wrong label. One such point is enough: the run can never converge.
        So we set a limit, and stop after 12 updates.
      zh: >-
        真实的数据总有噪声。如果没有右上角的 x8，一条直线就能分开这两类点；它的标记也许是记错了。一
        个这样的点就足以使算法永不收敛。所以我们设一个上限，更新 12 次就停止。
    rule: {keep: last}
    show: plot

  - say:
      en: >-
        After update 4 the line is as good as a line can be: only x8 is wrong. But the algorithm
        does not know that it is doing well. With w = (3, 2) and b = 2, update on x8 = (3, 2).
      zh: >-
        第 4 次更新后，直线已经好到不能再好：只有 x8 被误分类。可算法并不知道这一点。现在 w = (3,
        2)，b = 2，请用 x8 = (3, 2) 更新。
    at: 4
    ask: update
    hint:
      en: The label of x8 is -1.
      zh: x8 的标记是 -1。

  - say:
      en: >-
        That one bad point wiped out w, and so it goes on. The chart counts the misclassified points
        after each update, and they go up and down without settling. When the limit comes, the last
        line gets 5 of the 8 points wrong, which is worse than tossing a coin.
      zh: >-
        一个坏点就把 w 清零了，此后也是如此。曲线图显示每次更新后误分类点的个数，它忽上忽下，稳定不
        下来。到达上限时，最后那条直线把 8 个点分错了 5 个，还不如抛硬币。
    at: end
    show: chart
    expect: {errors: 5, picks: [1, 5, 6, 7, 8, 2, 5, 6, 7, 8, 1, 5]}

  - say:
      en: >-
        The cure is simple. After each update, count the errors on all the points. If there are
        fewer than ever before, put a copy of w and b in your pocket. Carry on as usual, and at the
        end answer with what is in the pocket.
      zh: >-
        办法很简单：每次更新后，数一数全部点中有多少个被误分类。如果比以往都少，就把 w 和 b 抄一份放
        进口袋。然后照常继续，最后以口袋里的那一份作为答案。
    rule: {keep: pocket}
    at: 4
    show: plot

  - say:
      en: >-
        Update 4 is in the pocket, with 1 error. Update 5 has 4 errors. Which w does update 6 start
        from?
      zh: >-
        口袋里是第 4 次更新的结果，有 1 个错误。第 5 次更新后有 4 个错误。第 6 次更新从哪个 w 出发？
    at: 5
    show: plot
    ask: choice
    choices:
      - text:
          en: The pocket's, since it is better
          zh: 口袋里的，因为它更好
        reason:
          en: Then it would update on x8 again, get the same result, and be stuck.
          zh: 那样它又会用 x8 更新，得到同样的结果，从此原地打转。
      - text:
          en: That of update 5
          zh: 第 5 次更新后的
        right: true
        reason:
          en: The pocket only watches. The run must be free to get worse before it gets better.
          zh: 口袋只是旁观。必须允许算法先变差，才有机会变得更好。
      - text:
          en: The average of the two
          zh: 两者的平均
        reason:
          en: The pocket is only a copy, put aside. It never changes the run.
          zh: 口袋里只是另存的一份副本，从不改变运行过程。

  - say:
      en: >-
        At the limit, the plot shows the kept line (=) beside the last one. The pocket holds w = (3,
        2) and b = 2, with 1 error against 5. Update 9 also had 1 error, but a tie does not replace
        the pocket. The price is a scan of all the points after every update.
      zh: >-
        到达上限时，图中同时画出了保留的直线（=）和最后的直线。口袋里是 w = (3, 2)，b = 2，只有 1 个
        错误，而最后的直线有 5 个。第 9 次更新后也只有 1 个错误，但持平时不替换。代价是每次更新后都
        要扫描全部的点。
    at: end
    show: plot

  - say:
      en: >-
        Another run starts with 9 errors. After updates 1 to 6 it has 6, 3, 5, 2, 2 and 4. Which
        model does the pocket return?
      zh: >-
        另一次运行开始时有 9 个错误，第 1 到第 6 次更新后分别有 6、3、5、2、2、4 个。口袋算法返回哪
        个模型？
    ask: choice
    choices:
      - text:
          en: That of update 2
          zh: 第 2 次更新后的
        reason:
          en: It was in the pocket for a while, until a better one came.
          zh: 它在口袋里待过一阵，后来有了更好的。
      - text:
          en: That of update 4
          zh: 第 4 次更新后的
        right: true
        reason:
          en: It is the first with the fewest errors.
          zh: 它是错误最少的模型中最早的一个。
      - text:
          en: That of update 5
          zh: 第 5 次更新后的
        reason:
          en: It only ties with the pocket, and a tie changes nothing.
          zh: 它只是与口袋里的持平，持平时不替换。
      - text:
          en: That of update 6
          zh: 第 6 次更新后的
        reason:
          en: That is the last model, which the plain perceptron would return.
          zh: 那是最后的模型，是普通感知机会返回的结果。

  - say:
      en: >-
        Another cure is to average w and b over every visit to a point. Lines that last long count
        most, and wild swings cancel out, with no counting of errors. Press s and set keep to
        average to compare.
      zh: >-
        另一个办法是把每访问一个点之后的 w 和 b 取平均。存活久的直线占的比重大，剧烈的摆动则互相抵
        消，而且不必数错误。按 s，把 keep 设为 average 来比较一下。
    at: end
    show: plot
expect: {status: limit, updates: 12, w: [3, 2], b: 2, errors: 1}
