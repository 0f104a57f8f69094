goal: Run a neural network, in whole numbers, a few inputs at a time.

parts:
  - func: View.Input
    file: network.go
    task: |-
      Turn sq upside down for Black, and swap left and right if v is
      Mirrored. Add 64 for each kind after the pawn, and 384 if piece is not v.Side's.
    cut:
      - body: return 0
    hints:
      - A square is 8 times its rank, plus its file. Which three bits are the rank, and which the file?
      - XOR with 56 turns the rank over, and with 7 the file. Mind that board.Pawn is 1.
      - "End with: return 384*uint16(piece.Color()^v.Side) + 64*uint16(piece.Kind()-board.Pawn) + uint16(sq)."

  - func: Update
    file: layers.go
    task: |-
      weights has one row for each input, each as long as sums. Add to sums
      the row of each input in on, and take away the row of each in off.
    cut:
      - body: ""
    hints:
      - With 3 sums, where does the row of input 2 begin?
      - Write two pairs of loops. Turn the input into an int before you multiply, or it will overflow.
      - "For each input in on: for i, weight := range weights[int(input)*len(sums):][:len(sums)], add weight to sums[i]."

  - func: Output
    file: layers.go
    task: |-
      Clip each sum to between 0 and HiddenOne, square it, multiply it by
      its vote, and add them all up.
    cut:
      - body: return 0
    hints:
      - How large can 255 times 255 times 127 be, and how large can an int16?
      - Clip with min and max, and turn both numbers into int32 before you multiply.
      - "active := int32(max(0, min(sum, HiddenOne))); total += active * active * int32(votes[i])."
