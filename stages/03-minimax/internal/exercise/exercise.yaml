goal: >-
  Look ahead: try every move and every reply, and expect the best of both sides.

parts:
  - func: Searcher.search
    file: search.go
    task: |-
      This judges the position as it stands. Make it look ahead.

      Stop if Outcome(b, ply) says that the game is over, or if no depth is left.
      Otherwise try each of b.Moves(), between b.Play(move) and b.Undo(), and
      return the score of the best. Keep the meter informed:

        s.Enter(b, depth, ply)     first of all
        s.Best(ply, move, score)   whenever a move is the best so far
        return s.Leaf(score)       when you stop without trying a move
        return s.Leave(best)       when you have tried them all
    cut:
      - body: |
          s.Enter(b, depth, ply)
          return s.Leaf(s.evaluate(b))
    hints:
      - >-
        After b.Play(move) it is the opponent's turn. If search can score that position for the
        opponent, what is the move worth to you?
      - >-
        Ask Outcome first, then test for depth 0. Then start best at -engine.Infinity, and for each
        move call search with one less depth and one more ply. Stage 02's Search has the same loop.
      - >-
        In the loop: b.Play(move); score := -s.search(b, depth-1, ply+1); b.Undo(); and if score >
        best, keep it and call s.Best(ply, move, score).

  - func: Outcome
    file: outcome.go
    task: |-
      Every mate scores the same here, so the winner need never get on
      with it. Being mated ply plies from the root must score -engine.Mate + ply.
    cut:
      - drop: if score == -engine.Mate
    hints:
      - Would you rather be mated now or in four plies? Which must then have the higher score?
      - >-
        material.Outcome gives -engine.Mate for a mate and engine.Draw for a draw. Only the first
        has a distance.
      - >-
        Before the last return: if score == -engine.Mate, add ply to it.

challenge:
  title: A solver with no scores
  func: ForcedMate
  task: |-
    Solve "White to play and mate in n" by logic alone. A move works if it mates,
    or if the game goes on and every reply leaves us a mate in one move fewer.
    b.Ending() tells checkmate from a draw. Leave the board as you found it.

    Stop as soon as you know the answer, for either side: a mate in three must
    take under a tenth of the moves that minimax would play.
  starter: |
    import "github.com/plybyply/plybyply/shared/board"

    // ForcedMate returns a move that mates in n moves or fewer, whatever the opponent
    // does, or board.NoMove if there is none. A mate in 1 is one ply; in 2, three plies.
    func ForcedMate(b board.Board, n int) board.Move {
      return board.NoMove
    }
  hints:
    - >-
      Minimax takes the best of our moves and the worst of theirs. What do those become when a score
      is only yes or no?
    - >-
      If the opponent has no reply at all, is it true that every reply loses? Should it be?
    - >-
      One move of ours that works is enough. How many replies that escape are enough?
