goal: Try the likeliest moves first, and learn from every cutoff.

parts:
  - func: Sort
    file: sort.go
    task: |-
      Put moves in order, in place: the highest rank(move) first, and
      among equals the lower move, as < compares them. Any sort will do, your own
      or slices.SortFunc. Ranking is not free, so it is best done once for each move.
    cut:
      - body: ""
    hints:
      - >-
        Given just two moves and their ranks, which goes first? Most ranks are 0, so what settles
        most such questions?
      - >-
        slices.SortFunc(moves, f) puts a before b if f(a, b) is negative. Compare the ranks the
        other way round, for the highest first, and the moves themselves only if the ranks tie.
      - >-
        Import "cmp" and "slices". Keep each rank(move) in a map, ranks, and sort by
        cmp.Or(cmp.Compare(ranks[b], ranks[a]), cmp.Compare(a, b)).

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

challenge:
  title: Out of harm's way
  func: DangerRank
  task: |-
    Here is one more reason for trying a move early, or late. A knight, bishop, rook
    or queen that an enemy pawn attacks had better move, and none should move to
    where one does. Return 1 for a move of such a piece out of a pawn's attack, -1
    for one into it, and 0 for any other move. Never mind whether the pawn is pinned.

    Then add it to Orderer.Rank, with a weight of your choice. Does compare count
    fewer nodes?
  starter: |
    import "github.com/plybyply/plybyply/shared/board"

    // DangerRank says whether a legal move escapes from an enemy pawn, or walks up to one.
    func DangerRank(b board.Board, move board.Move) int {
      return 0
    }
  hints:
    - >-
      From which two squares could an enemy pawn attack this one? It depends on whose turn it is.
    - >-
      A piece that goes from one attacked square to another has gained nothing.
    - >-
      Squares are numbered along the ranks, so the one after h4 is a5. Work with File and Rank, and
      mind all four edges.
