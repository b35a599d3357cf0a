public class Tank {
    private final int capacity;
    private int level;

    public Tank(int capacity) {
        this.capacity = capacity;
    }

    public void fill(int litres) {
        if (litres < 0) {
            throw new IllegalArgumentException("The amount cannot be negative.");
        }
        level = Math.min(capacity, level + litres);
    }

    public boolean drain(int litres) {
        if (litres > level) {
            return false;
        }
        level -= litres;
        return true;
    }

    public int getLevel() {
        return level;
    }

    public boolean isFull() {
        return level == capacity;
    }
}
