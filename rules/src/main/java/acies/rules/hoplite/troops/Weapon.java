package acies.rules.hoplite.troops;

import acies.table.troops.Figure;

/** An entry of the {@code weapons} section. */
public final class Weapon {
    public static final Weapon NONE = new Weapon("None", 0, Figure.SPEAR);

    private final String text;
    private final int range;
    private final Figure figure;

    Weapon(String text, int range, Figure figure) {
        this.text = text;
        this.range = range;
        this.figure = figure;
    }

    public String text() {
        return text;
    }

    public int range() {
        return range;
    }

    Figure figure() {
        return figure;
    }
}
