wrong:
  - name: Black sees as White does
    in: View.Input
    edits:
      - drop: if v.Side
    says: itself at the bottom

  - name: nothing is taken away
    in: Update
    edits:
      - swap: -= weight
        for: += weight
    says: is taken away

  - name: a row is found in 16 bits
    in: Update
    edits:
      - swap: int(input)*len(sums)
        for: input*uint16(len(sums))
    says: does not fit in 16 bits

  - name: squared before it is clipped
    in: Output
    edits:
      - swap: max(0, min(sum, HiddenOne))
        for: min(sum, HiddenOne)
    says: clip it before you square it

mutants:
  "The order of the arguments of max and min means nothing":
    - "Output: active := int32(max(min(sum, HiddenOne), 0))"
    - "Output: active := int32(max(0, min(HiddenOne, sum)))"
