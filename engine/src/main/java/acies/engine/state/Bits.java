package acies.engine.state;

/** Some of the bits of a cell. Small values share cells, which keeps a state small and so quick to copy. */
public record Bits(int column, int shift, int width) {
    int read(int cell) {
        return (cell >>> shift) & mask();
    }

    int write(int cell, int value) {
        return (cell & ~(mask() << shift)) | (value << shift);
    }

    private int mask() {
        return -1 >>> (Integer.SIZE - width);
    }
}
