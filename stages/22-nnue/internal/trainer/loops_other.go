//go:build !amd64

package trainer

func fastest() loops { return plain }
