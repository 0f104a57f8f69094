goal: Try the likeliest moves first, and learn from every cutoff.

parts:
  - func: CaptureRank
    file: ranks.go
    task: |-
      Rank a capture by move.Victim() first and move.Piece() second, in
      steps of materialRank. Kinds are numbered from Pawn, 1, up to King, 6. A move
      whose victim is board.NoKind ranks 0, and any capture must rank above that.
    cut:
      - body: return 0
    hints:
      - >-
        Queen takes rook must come before pawn takes bishop. How much must one step of victim weigh,
        to outweigh any difference in attacker?
      - >-
        Think of a two-digit number: the victim is the high digit, and the attacker counts against
        it in the low one.
      - For a capture, return materialRank * (8*int(move.Victim()) - int(move.Piece())).

  - func: killers.add
    file: killers.go
    task: |-
      Make move the first killer, k[ply][0], and keep the one before it
      as the second. The two must not end up the same move.
    cut:
      - body: ""
    hints:
      - The same reply refutes five moves in a row. What should the second slot hold afterwards?
      - >-
        If move is the first killer already, there is nothing to do. Otherwise the old first one
        moves down.
      - If move != k[ply][0], set k[ply] to pair{move, k[ply][0]}.

  - func: Searcher.search
    file: search.go
    task: |-
      This is stage 04's search. Take the moves from s.order.Moves,
      and tell s.order.Reward of each move that causes a cutoff.
    cut:
      - from: 04-alphabeta
    hints:
      - >-
        Killers and history know only what they are told. At which line does the search learn that a
        move was a refutation?
      - >-
        s.order.Moves is an iterator, so its loop has one variable. Reward wants the board as it was
        before the move, so call it after Undo.
      - >-
        Loop with "for move := range s.order.Moves(b, ply)", and call s.order.Reward(b, move, depth,
        ply) just before you return s.Cutoff(score).
