goal: Share the moves out among goroutines, which prune with each other's scores.
race: true

parts:
  - func: Searcher.share
    file: pool.go
    task: |-
      One worker searches every move here. Give each of s.workers a
      goroutine, and let each take the next move that nobody has taken, from a
      channel that has room for them all.

      A board and a meter serve one goroutine: use b.Clone(), and the worker's own
      meter. All share best, so guard it, and s.BestFrom too. When time runs out a
      search unwinds by panicking: each goroutine must "defer w.meter.Recover()",
      and once they have all ended you must call s.Checkpoint().
    cut:
      - body: |
          w, depth := s.workers[0], best.Depth
          for _, move := range moves {
            b.Play(move)
            score := -w.Subtree(w.meter, b, depth-1, ply+1, -engine.Infinity, -best.Score)
            b.Undo()

            if score > best.Score {
              best.Move, best.Score = move, score
              s.BestFrom(w.meter, ply, move, score)
            }
          }
          return best
    hints:
      - >-
        Which variables does the loop's body touch? For each: can every goroutine have its own, or
        must they take turns?
      - >-
        Put the moves in a buffered channel and close it; each goroutine ranges over it. Lock to
        read the bound before each move, unlock to search, and lock again to compare, since best may
        have risen meanwhile.
      - >-
        For each worker: b := b.Clone(), then pool.Go(func() { defer w.meter.Recover(); for move :=
        range queue { ... } }) with a sync.WaitGroup. End with pool.Wait(), s.Checkpoint() and
        return best.

challenge:
  title: A cutoff in a pool
  func: AnyMove
  task: |-
    Our pool never meets a cutoff, since it has no beta. Write one that does. Play
    each move of b and call refutes on the result, on so many goroutines at once.
    As soon as one call says yes, the others are wasted work: cancel the context
    that you gave them, and hand out no more moves. context.WithCancel makes such a
    context. Return only when every call has, and leave b as you found it.
  starter: |
    import (
      "context"

      "github.com/plybyply/plybyply/shared/board"
    )

    // AnyMove returns a move after which refutes says yes, or board.NoMove if there is none.
    // Refutes leaves its board as it found it, and soon says no once its context is cancelled.
    func AnyMove(b board.Board, threads int, refutes func(context.Context, board.Board) bool) board.Move {
      return board.NoMove
    }
  hints:
    - >-
      What did each goroutine of share need for itself, and what did they have in common?
    - >-
      Two calls may say yes at the same moment. Either move will do, but who may write it down?
    - >-
      A cancelled context has an Err. When is the last moment at which a goroutine can look at it
      and save some work?
