goal: Read one table for both sides, and judge the pieces by where they stand.

parts:
  - func: Table.At
    file: evaluate.go
    task: |-
      Look sq up in t. A table is written as White sees the board, with
      a8 first, but squares are numbered from a1. Black uses the same table from
      the other side: e7 is to Black what e2 is to White. See Square.Flip.
    cut:
      - body: return 0
    hints:
      - A white rook on a1 stands on square 0. Is its bonus the first number in the table?
      - >-
        The first row of a table is the far rank. Squares 0 to 7 are the far rank for one side only,
        and the other side must flip.
      - For White return t[sq.Flip()], and for Black t[sq].

  - func: Evaluate
    file: evaluate.go
    task: |-
      This counts only material. Add up the Worth of every piece instead.
      A king's bonus depends on the other pieces: have a Kings value Note each
      piece, and then ask it for each side's Bonus.
    cut:
      - body: return material.Evaluate(b)
    hints:
      - >-
        Worth is from White's side, and Kings.Bonus is for the side that you name. Whose side must
        the result be from?
      - >-
        In one loop over the squares, add Worth and call kings.Note. After it, add White's king
        bonus and take away Black's. Turn the sum round last of all.
      - >-
        After the loop: score += kings.Bonus(board.White) - kings.Bonus(board.Black); return
        b.Turn().Sign() * score.

challenge:
  title: The worth of a move
  func: Gain
  task: |-
    Evaluate visits 64 squares, though a move changes four at most. Say how much a
    move adds to the sum of every piece's Worth, from the mover's side, without
    playing it and without looking at more than four squares. Kings' bonuses are
    no part of Worth. Mind the three special moves: see the methods of board.Move.
  starter: |
    import "github.com/plybyply/plybyply/shared/board"

    // Gain returns how much a legal move improves its side's material and placement.
    func Gain(b board.Board, move board.Move) int {
      return 0
    }
  hints:
    - >-
      Which pieces leave a square, and which arrive on one? board.NewPiece makes any that you need.
    - >-
      A promoted pawn is not the piece that arrives, and a king does not castle alone.
    - >-
      When a capture lands on an empty square, where was its victim?
