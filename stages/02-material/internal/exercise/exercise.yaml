goal: Count the material, and know when the game is over and it no longer matters.

parts:
  - func: Evaluate
    file: evaluate.go
    task: |-
      Add up the Value of every piece of the side to move, and take away
      the opponent's. "for sq := range board.Square(64)" visits every square,
      b.PieceAt(sq) has a Kind and a Color, and b.Turn() is the side to move.
    cut:
      - body: return 0
    hints:
      - White is a rook up and it is Black's turn. Is that good or bad for the side to move?
      - >-
        Sum from White's side first, then turn the sum round if Black is to move. Color.Sign() is 1
        for White and -1 for Black; an empty square is worth 0.
      - >-
        For each square add piece.Color().Sign() * Value(piece.Kind()), and return b.Turn().Sign()
        times the sum.

  - func: Outcome
    file: evaluate.go
    task: |-
      b.Ending() is board.Ongoing, board.Checkmate or one of several
      draws. Score them with engine.Mate and engine.Draw.
    cut:
      - body: return 0, false
    hints:
      - >-
        When a position is checkmate, whose turn is it: the winner's or the loser's?
      - >-
        There are three cases: the game goes on, the side to move is mated, and everything else,
        which is a draw.
      - >-
        Switch on b.Ending(): Ongoing gives (0, false), Checkmate gives (-engine.Mate, true), and
        the default is (engine.Draw, true).

challenge:
  title: Free for the taking
  func: FreeCaptures
  task: |-
    This engine gives its queen for any guarded pawn. Find the captures that are
    safe: those after which the opponent has no legal move that takes on the same
    square. A capture's move.Victim() is not board.NoKind, and it lands on
    move.To(). Leave the board as you found it.
  starter: |
    import "github.com/plybyply/plybyply/shared/board"

    // FreeCaptures returns the captures, in any order, whose captor cannot be taken back at once.
    func FreeCaptures(b board.Board) []board.Move {
      return nil
    }
  hints:
    - >-
      A pinned piece seems to guard a square, and does not. Who knows the rules better than you?
    - >-
      The search in search.go shows how to look at the position after a move.
    - >-
      The slice from b.Moves() is only lent: gather your answer in one of your own.
