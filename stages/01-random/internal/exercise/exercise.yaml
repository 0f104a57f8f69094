goal: >-
  Play a legal move by chance: the same moves whenever the seed is the same.

parts:
  - func: Searcher.Search
    file: search.go
    task: |-
      This always plays the first legal move. Pick one by chance instead,
      with s.dice. The calls on m count the node and report the move: keep them.
    cut:
      - rewrite: move :=
        as: move := moves[0]
    hints:
      - There are len(moves) moves to choose from. Which indexes may come up, and which may not?
      - s.dice is a *rand.Rand that New has seeded. Its IntN(n) gives a number from 0 to n-1.
      - Index moves with s.dice.IntN(len(moves)).

challenge:
  title: A fair share for every piece
  func: PickByPiece
  task: |-
    A queen with twenty moves gets twenty times the turns of a pawn with one.
    Give every piece that can move the same chance instead, and then give each
    of that piece's moves the same chance. move.From() says which piece moves.
  starter: |
    import (
      "math/rand/v2"

      "github.com/plybyply/plybyply/shared/board"
    )

    // PickByPiece returns a legal move of b, where there is one, by choosing a piece first.
    func PickByPiece(b board.Board, dice *rand.Rand) board.Move {
      return b.Moves()[dice.IntN(len(b.Moves()))]
    }
  hints:
    - >-
      Two knights are two pieces. What tells them apart?
    - >-
      It takes two rolls of the dice. What are the faces of the first?
    - >-
      If you draw a move in order to choose a piece, the busy pieces are favoured all over again.
