goal: >-
  Move sets of squares by shifting, look up a slider's attacks, and keep the sums as pieces go. The
  board breaks the rules until you have.

parts:
  - func: Bitboard.East
    file: bitboard.go
    task: |-
      Shift the whole set. Bit 0 is a1, bit 7 is h1 and bit 8 is a2.
      A square on FileH falls off the board.
    cut:
      - body: return 0
    hints:
      - One file to the right is one bit higher. Where does that take h1?
      - >-
        Clear the h-file before you shift: x &^ y is x without the bits of y.
      - Return (b &^ FileH) << 1.

  - func: Bitboard.West
    file: bitboard.go
    task: |-
      The same, the other way.
    cut:
      - body: return 0
    hints:
      - Which file falls off the board this time?
      - Clear the a-file, then shift towards the low bits.
      - Return (b &^ FileA) >> 1.

  - func: Magic.Index
    file: magic.go
    task: |-
      Keep the occupied squares that are in m.Mask, multiply them by
      m.Number, and keep the top bits of the product by shifting it right by m.shift.
    cut:
      - body: return 0
    hints:
      - >-
        Should a piece that is not in the rook's way change the index? And at which end of the
        product do the bits gather?
      - Mask, multiply, shift, in that order and all in 64 bits. Narrow to 32 bits only at the end.
      - Return uint32(uint64(occupied&m.Mask) * m.Number >> m.shift).

  - func: Board.remove
    file: incremental.go
    task: |-
      This takes the piece off the board, but leaves it in the key, the
      worth and the force. Undo all that add does to them.
    cut:
      - body: b.lift(side, kind, sq)
    hints:
      - add changes three sums. What is the opposite of each change?
      - The opposite of adding is subtracting, and the opposite of XOR is the same XOR again.
      - >-
        With share := &shares[side][kind][sq]: XOR share.key into b.key, and subtract share.worth
        and share.force where add adds them.

challenge:
  title: A flood of kings
  func: KingSteps
  task: |-
    How many moves does a king need to get from one set of squares to another, if
    it may never step on a wall? Do not visit squares one by one. Keep the set of
    all that it could have reached so far, and grow the whole set by one move at a
    time, with a few shifts. Return 0 if the two sets meet, and -1 if there is no way.
  starter: |
    // KingSteps returns the fewest king moves from any square of from to any square of to.
    // No square of from is a wall.
    func KingSteps(from, to, walls Bitboard) int {
      return 0
    }
  hints:
    - >-
      East, West and Forward give you four of the eight directions. Must you write out the other
      four?
    - >-
      When do you strike out the walls? A king may slip between two that touch at a corner.
    - >-
      How can you tell, from two sets, that waiting longer will not help?
