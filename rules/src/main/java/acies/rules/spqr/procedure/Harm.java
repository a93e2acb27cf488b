package acies.rules.spqr.procedure;

import acies.engine.data.RuleData;
import acies.engine.data.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a combat does to a base: a cell of the ranged or close combat table. */
public record Harm(Kind kind, int shaken) {
    public enum Kind {
        NONE,
        HALT,
        RECOIL,
        ROUT
    }

    static final Harm NONE = new Harm(Kind.NONE, 0);
    static final Harm ROUT = new Harm(Kind.ROUT, 0);

    private static final Pattern CELL = Pattern.compile("(?:(halt|recoil)s?|shaken(?=-))(?:-([0-3]))?");

    static Harm read(RuleData cell) {
        String text = Words.id(cell.value().text());
        if (List.of("none", "hold").contains(text)) {
            return NONE;
        }
        if (List.of("rout", "routs").contains(text)) {
            return ROUT;
        }
        Matcher parts = CELL.matcher(text);
        if (!parts.matches()) {
            throw cell.fault(
                    "expected none, halt, recoil or rout, or shaken levels as in halt-1, recoil-2 or shaken-1; not "
                            + Words.quote(text));
        }
        Kind kind = parts.group(1) == null ? Kind.NONE : parts.group(1).equals("halt") ? Kind.HALT : Kind.RECOIL;
        return new Harm(kind, parts.group(2) == null ? 0 : Integer.parseInt(parts.group(2)));
    }

    public boolean isNothing() {
        return kind == Kind.NONE && shaken == 0;
    }

    /** What it comes to for a base that already has some levels. */
    Harm upon(int levels, int routsAt) {
        return shaken > 0 && levels + shaken >= routsAt ? ROUT : this;
    }

    /** With halt and recoil exchanged, where it shakes. */
    Harm exchanged() {
        if (shaken == 0 || kind == Kind.NONE) {
            return this;
        }
        return new Harm(kind == Kind.HALT ? Kind.RECOIL : Kind.HALT, shaken);
    }

    /** Such as {@code recoil-1}; with the ending {@code s}, {@code recoils-1}. */
    String id(String ending) {
        if (kind == Kind.NONE) {
            return shaken == 0 ? "none" : "shaken-" + shaken;
        }
        return Words.id(kind) + ending + (shaken == 0 ? "" : "-" + shaken);
    }

    String text(String who) {
        String levels = shaken + (shaken == 1 ? " shaken level" : " shaken levels");
        if (kind == Kind.NONE) {
            return (shaken == 0 ? "no effect on {" : levels + " for {") + who + "}";
        }
        return "{" + who + "} must " + Words.id(kind) + (shaken == 0 ? "" : ", with " + levels);
    }

    /** From 0 to 1. */
    double severity() {
        return kind == Kind.ROUT ? 1 : 0.05 * kind.ordinal() + 0.28 * shaken;
    }
}
