goal: Play out the captures and checks before you judge a position.

parts:
  - func: Quiescer.Quiesce
    file: quiesce.go
    task: |-
      This judges the position at once, even in the middle of a fight.

      Make it an alpha-beta search like the one in search.go, over the moves of
      q.forcing(b, depth).BestFirst(). Nobody has to capture: the side to move may
      "stand pat" on q.evaluate(b), as if that were the score of a first move,
      unless it is in check. At LastDepth, evaluate and stop whatever is going on.
    cut:
      - body: |
          q.EnterWindow(b, depth, ply, alpha, beta)
          if score, over := minimax.Outcome(b, ply); over {
            return q.Leaf(score)
          }
          return q.Leaf(q.evaluate(b))
    hints:
      - >-
        Your only capture loses the queen. What is the position worth? And is that still so if you
        are in check?
      - >-
        Start best at -engine.Infinity. Out of check, make it the evaluation, and treat that like
        any score: return if it reaches beta, else let it raise alpha. Then comes the usual loop.
      - >-
        If !b.InCheck() || depth == LastDepth: best = q.evaluate(b); return q.Leaf(best) if best >=
        beta or depth == LastDepth; alpha = max(alpha, best). Then score each forcing move with
        -q.Quiesce(b, depth-1, ply+1, -beta, -alpha).
