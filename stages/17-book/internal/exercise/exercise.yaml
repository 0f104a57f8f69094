goal: Find a position in a Polyglot book, and choose among its moves by weight.

parts:
  - func: Encode
    file: book.go
    task: |-
      Pack the move as the comment above says. A book writes castling
      (see move.Castles) as the king taking its own rook: e1h1, not e1g1.
    cut:
      - body: return 0
    hints:
      - >-
        Squares are numbered as ours are. But which of the two has the lowest bits, here and in a
        board.Move?
      - >-
        For castling, first move the destination to the rook's corner. Our Knight is 2, and the
        book's is 1.
      - >-
        The code is uint16(to) | uint16(from)<<6, and for a promotion also
        uint16(move.Promotion()-board.Pawn) << 12.

  - func: Book.Entries
    file: book.go
    task: |-
      Return all the entries that have this key, which may be none.
    cut:
      - body: return nil
    hints:
      - >-
        The book is in order of its keys. Where are a position's other entries, once you have its
        first?
      - >-
        slices.BinarySearchFunc finds the first entry whose key is not less. Walk on from there, and
        mind the end of the book.
      - >-
        Compare with cmp.Compare(e.Key, key), advance end while end < len(book) && book[end].Key ==
        key, and return book[first:end].

  - func: Book.Move
    file: book.go
    task: |-
      Look up Key(b), and choose with dice. An entry counts only if it
      is the code of one of b.Moves(), and has a weight above 0.
    cut:
      - body: return board.NoMove
    hints:
      - The weights are 3 and 1. How many faces has the die, and which of them belong to each move?
      - >-
        Add up the weights of the entries that count, as an int. If that is 0 there is no move.
        Otherwise roll dice.IntN(total), and see in whose share it falls.
      - >-
        For each entry that counts: total += int(entry.Weight), and make it the choice if
        dice.IntN(total) < int(entry.Weight). That needs only one pass.
