goal: >-
  Measure how badly the weights predict results, and find which way is downhill. (Your build plays
  with the weights that we fitted.)

parts:
  - func: Expect
    file: fit.go
    task: |-
      Use the logistic curve, 1 / (1 + e^-x), with the score in units
      of scale for x.
    cut:
      - body: return 0.5
    hints:
      - What should a level score promise? And a huge lead?
      - math.Exp gives e to a power. A growing score must make that term vanish.
      - Return 1 / (1 + math.Exp(-score/scale)).

  - func: Model.Error
    file: fit.go
    task: |-
      A sample's miss is what m.score leads you to Expect, less its
      result. Return the mean of the squares.
    cut:
      - body: return 0
    hints:
      - Should two misses in opposite directions cancel? Should more samples mean more error?
      - Square each miss, add them up, and divide by the number of samples.
      - >-
        For each i, miss := Expect(m.score(&samples[i])) - samples[i].result. Return the sum of
        miss*miss over float64(len(samples)).

  - func: Model.Gradient
    file: fit.go
    task: |-
      Differentiate Error by each half of each weight, with the chain
      rule. Where Expect is e, its slope is e*(1-e)/scale. See m.score for what a
      weight adds to a sample's score.
    cut:
      - body: return new(Model)
    hints:
      - >-
        A weight moves the score, the score moves the expectation, and that moves the squared miss.
        What is the slope of each link?
      - >-
        For one sample, multiply 2*miss by Expect's slope, and divide by the number of samples. Each
        of its counts then takes that, times its lead, times s.middle or s.end.
      - >-
        blame := 2 * (e - s.result) * e * (1 - e) / scale / n. For each c of s.counts, add
        blame*lead*s.middle to slope[c.feature][0], and blame*lead*s.end to [1].
