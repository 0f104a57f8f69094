goal: Find minimax's score and move, and skip every move that cannot change them.

parts:
  - func: Searcher.search
    file: search.go
    task: |-
      This is stage 03's search, which ignores alpha and beta. Use them.

      Hand the window down as the opponent sees it, raise alpha when a move beats
      it, and "return s.Cutoff(score)" as soon as one is too good to be allowed.
    cut:
      - from: 03-minimax
      - swap: s.Enter(b, depth, ply)
        for: s.EnterWindow(b, depth, ply, alpha, beta)
      - swap: Outcome(
        for: minimax.Outcome(
      - swap: ply+1)
        for: ply+1, -engine.Infinity, engine.Infinity)
    hints:
      - >-
        You are sure of at least alpha. Seen from the other side of the board, is that the
        opponent's floor or ceiling, and with which sign?
      - >-
        Three changes: the bounds change sign and change places on the way down; a score that
        reaches beta ends the loop; a score above alpha becomes alpha.
      - >-
        Search each move with (-beta, -alpha). Then: if score >= beta, return s.Cutoff(score); if
        score > alpha, set alpha = score and call s.Best.

challenge:
  title: The only move
  func: Margin
  task: |-
    Alpha-beta learns the score of the best move, and of the others only that they
    are no better. A commentator wants more: by how much does the best move beat
    the second best? Find out with one search of each move, and give each search
    the narrowest window that is sure to do.

    search(b, alpha, beta) scores b for its side to move, and says no more than it
    must: alpha for any score below alpha, and beta for any above beta.
  starter: |
    import "github.com/plybyply/plybyply/shared/board"

    // Margin returns the score of the best move less that of the second best, which is 0
    // if they tie. There are two legal moves at least.
    func Margin(b board.Board, search func(b board.Board, alpha, beta int) int) int {
      return 0
    }
  hints:
    - >-
      Which scores of a move would change your answer, and which would not?
    - >-
      Alpha is the score that a move must beat to be of any interest. That is no longer the best so
      far.
    - >-
      When a new best move turns up, what becomes of the old one?
