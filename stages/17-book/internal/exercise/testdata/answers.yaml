right:
  - name: a hat of lots
    in: Book.Move
    edits:
      - body: |
          weights, total := map[board.Move]int{}, 0
          for _, entry := range book.Entries(Key(b)) {
            for _, move := range b.Moves() {
              if Encode(move) == entry.Move {
                weights[move] += int(entry.Weight)
                total += int(entry.Weight)
              }
            }
          }
          lot := dice.IntN(max(total, 1))
          for _, move := range b.Moves() {
            if lot -= weights[move]; lot < 0 {
              return move
            }
          }
          return board.NoMove

wrong:
  - name: castling as UCI has it
    in: Encode
    edits:
      - drop: if move.Castles()
    says: taking its own rook

  - name: weights ignored
    in: Book.Move
    edits:
      - swap: int(entry.Weight)
        for: "1"
    says: should come up about

mutants:
  "No move ends where it began":
    - "Encode: if to >= from"
