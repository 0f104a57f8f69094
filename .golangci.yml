version: "2"

run:
  # One keeps the stages' generators out of "go install ./stages/...", and one the slowest tests out of every run.
  build-tags: [plygen, exported]

linters:
  default: standard # errcheck, govet, ineffassign, staticcheck, unused
  enable:
    - bodyclose
    - copyloopvar
    - durationcheck
    - errorlint
    - gocritic
    - intrange
    - misspell
    - nilerr
    - nolintlint
    - revive
    - testifylint
    - unconvert
    - unparam
    - usestdlibvars
    - wastedassign
  settings:
    errcheck:
      # A failed write to the screen has nowhere to be reported. Files are
      # written through buffers, whose Flush is checked.
      exclude-functions: [fmt.Fprint, fmt.Fprintf, fmt.Fprintln]
    nolintlint:
      require-explanation: true
      require-specific: true

  exclusions:
    rules:
      # A check imports its stage twice, and the two differ once "mine" is the learner's.
      - path: internal/exercise/
        text: ST1019|unnecessary conversion

formatters:
  enable: [gofmt, goimports]

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
