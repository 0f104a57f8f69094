#include "textflag.h"

// ROWS applies OP to the sums in Y0 to Y3, and the row of each input in a list.
#define ROWS(OP, list, count, loop, done) \
	XORQ    AX, AX          \
loop:                       \
	CMPQ    AX, count       \
	JGE     done            \
	MOVWQZX (list)(AX*2), BX \
	IMULQ   DX, BX          \
	ADDQ    SI, BX          \
	OP      (BX), Y0, Y0    \
	OP      32(BX), Y1, Y1  \
	OP      64(BX), Y2, Y2  \
	OP      96(BX), Y3, Y3  \
	INCQ    AX              \
	JMP     loop            \
done:

// func update(sums, weights []int16, on, off []uint16)
TEXT ·update(SB), NOSPLIT, $0-96
	MOVQ sums_base+0(FP), DI
	MOVQ sums_len+8(FP), CX
	MOVQ weights_base+24(FP), SI
	MOVQ on_base+48(FP), R8
	MOVQ on_len+56(FP), R9
	MOVQ off_base+72(FP), R10
	MOVQ off_len+80(FP), R11
	LEAQ (CX)(CX*1), DX // the bytes in a row

sixtyFour:
	VMOVDQU (DI), Y0
	VMOVDQU 32(DI), Y1
	VMOVDQU 64(DI), Y2
	VMOVDQU 96(DI), Y3
	ROWS(VPADDW, R8, R9, add, added)
	ROWS(VPSUBW, R10, R11, subtract, subtracted)
	VMOVDQU Y0, (DI)
	VMOVDQU Y1, 32(DI)
	VMOVDQU Y2, 64(DI)
	VMOVDQU Y3, 96(DI)
	ADDQ    $128, DI
	ADDQ    $128, SI
	SUBQ    $64, CX
	JG      sixtyFour
	VZEROUPPER
	RET

// VOTE adds the votes of 16 neurons to the eight totals in Y0.
#define VOTE(at) \
	VPMAXSW  at(DI), Y1, Y3 \
	VPMINSW  Y2, Y3, Y3     \
	VPMULLW  at(SI), Y3, Y4 \
	VPMADDWD Y3, Y4, Y4     \
	VPADDD   Y4, Y0, Y0

// func output(sums, votes []int16) int32
TEXT ·output(SB), NOSPLIT, $0-52
	MOVQ     sums_base+0(FP), DI
	MOVQ     sums_len+8(FP), CX
	MOVQ     votes_base+24(FP), SI
	VPXOR    Y0, Y0, Y0
	VPXOR    Y1, Y1, Y1 // 0 in every lane
	VPCMPEQW Y2, Y2, Y2
	VPSRLW   $8, Y2, Y2 // and 255

sixtyFour:
	VOTE(0)
	VOTE(32)
	VOTE(64)
	VOTE(96)
	ADDQ $128, DI
	ADDQ $128, SI
	SUBQ $64, CX
	JG   sixtyFour

	// Fold the eight totals into four, two and one.
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4E, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xB1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+48(FP)
	VZEROUPPER
	RET
