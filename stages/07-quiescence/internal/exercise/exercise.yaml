goal: Play out the captures and checks before you judge a position.

parts:
  - func: Quiescer.Quiesce
    file: quiesce.go
    task: |-
      This judges the position at once, even in the middle of a fight.

      Make it an alpha-beta search like the one in search.go, over the slice
      forcing(b, depth), and with no Reward. Nobody has to capture: the side to move
      may "stand pat" on q.evaluate(b), as if that were the score of a first move,
      unless it is in check. At LastDepth, return the evaluation, in check or not.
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
        At LastDepth return q.Leaf(q.evaluate(b)). If !b.InCheck(): best = q.evaluate(b); return
        q.Leaf(best) if best >= beta; alpha = max(alpha, best). Then score each forcing move with
        -q.Quiesce(b, depth-1, ply+1, -beta, -alpha).

challenge:
  title: A fight for one square
  func: Trade
  task: |-
    How much material can the side to move win on one square? The sides take turns
    to capture there, with any piece that legally can, and either may stop when
    going on would cost it. Count only the material.Value of each move's Victim.
    You need no evaluation and no window. Leave the board as you found it.
  starter: |
    import "github.com/plybyply/plybyply/shared/board"

    // Trade returns what the side to move wins by the best play of captures on sq: 0 or more.
    func Trade(b board.Board, sq board.Square) int {
      return 0
    }
  hints:
    - >-
      What is standing pat worth, if only what is won from here on counts?
    - >-
      A capture wins its victim, and hands the same question to the opponent.
    - >-
      Taking with the cheapest piece is usually best, but not always: it may have been shielding
      another. Try each.
