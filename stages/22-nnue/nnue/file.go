package nnue

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"os"
	"slices"
)

// A network's file holds, little-endian: "PLYBYNET"; the version and the number of
// neurons, in 4 bytes each; the fields of the [Network] in order; and a CRC-32 of all that.
const (
	magic       = "PLYBYNET"
	version     = 1
	headerBytes = len(magic) + 4 + 4
)

// The vector instructions need these limits.
const (
	NeuronStep  = 64   // The number of neurons is a multiple of this,
	MostNeurons = 1024 // and at most this.
	LargestVote = 127  // Times HiddenOne, it still fits in 16 bits.
)

var order = binary.LittleEndian

// NewNetwork returns a network of so many neurons, with every weight zero.
func NewNetwork(neurons int) (*Network, error) {
	if neurons < NeuronStep || neurons > MostNeurons || neurons%NeuronStep != 0 {
		return nil, fmt.Errorf("a network cannot have %d neurons: want a multiple of %d, up to %d", neurons, NeuronStep, MostNeurons)
	}
	return &Network{Weights: make([]int16, Inputs*neurons), Biases: make([]int16, neurons), Votes: make([]int16, 2*neurons)}, nil
}

func fileBytes(neurons int) int { return headerBytes + 2*(Inputs+1+2)*neurons + 4 + crc32.Size }

// Encode returns the network's file.
func (n *Network) Encode() []byte {
	data := order.AppendUint32(order.AppendUint32([]byte(magic), version), uint32(n.Neurons()))
	for _, weight := range slices.Concat(n.Weights, n.Biases, n.Votes) {
		data = order.AppendUint16(data, uint16(weight))
	}
	data = order.AppendUint32(data, uint32(n.Offset))
	return order.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Open reads a network from a file.
func Open(path string) (*Network, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot read the network: %w", err)
	}
	defer func() { _ = file.Close() }()
	data, err := io.ReadAll(io.LimitReader(file, int64(fileBytes(MostNeurons)+1)))
	if err != nil {
		return nil, fmt.Errorf("cannot read the network: %w", err)
	}
	n, err := decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return n, nil
}

func decode(data []byte) (*Network, error) {
	if len(data) < headerBytes || !bytes.HasPrefix(data, []byte(magic)) {
		return nil, errors.New("not a Ply by Ply network, such as train writes")
	}
	if v := order.Uint32(data[len(magic):]); v != version {
		return nil, fmt.Errorf("the network is in version %d of the format, and this release reads version %d", v, version)
	}
	n, err := NewNetwork(int(order.Uint32(data[len(magic)+4:])))
	if err != nil {
		return nil, err
	}
	if want := fileBytes(n.Neurons()); len(data) > want {
		return nil, fmt.Errorf("the network is damaged: it has more than the %d bytes that %d neurons take", want, n.Neurons())
	} else if len(data) < want {
		return nil, fmt.Errorf("the network is damaged: it has only %d of the %d bytes that %d neurons take", len(data), want, n.Neurons())
	}
	if end := len(data) - crc32.Size; crc32.ChecksumIEEE(data[:end]) != order.Uint32(data[end:]) {
		return nil, errors.New("the network is damaged: its checksum is wrong")
	}
	fields := bytes.NewReader(data[headerBytes:])
	for _, field := range []any{n.Weights, n.Biases, n.Votes, &n.Offset} {
		if err := binary.Read(fields, order, field); err != nil {
			return nil, err
		}
	}
	if i := slices.IndexFunc(n.Votes, func(vote int16) bool { return vote < -LargestVote || vote > LargestVote }); i >= 0 {
		return nil, fmt.Errorf("vote %d of the network is %d, and none may be beyond %d either way", i, n.Votes[i], LargestVote)
	}
	return n, nil
}
