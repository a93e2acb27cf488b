package acies.rules.hosts.battle;

import acies.engine.state.FlagSlot;
import acies.engine.state.Piece;
import acies.engine.state.State;
import acies.rules.hosts.troops.Profile;
import acies.table.geometry.Aspect;
import acies.table.geometry.Box;
import acies.table.ground.TerrainKind;
import acies.table.troops.Groups;
import acies.table.troops.Role;
import acies.table.troops.Stand;
import acies.table.troops.Table;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a position in the rulebook's terms. */
record Battlefield(Book book, State state, Table<Company> table) {
    boolean is(FlagSlot<Piece> flag, Piece piece) {
        return state.is(flag, piece);
    }

    void mark(FlagSlot<Piece> flag, List<Company> pieces) {
        pieces.forEach(piece -> state.set(flag, piece, true));
    }

    int hits(Company company) {
        return state.get(Slots.HITS, company);
    }

    Profile profile(Company company) {
        return book.catalogue().profile(company.troops());
    }

    int stamina(Company company) {
        return book.catalogue().stamina(profile(company));
    }

    boolean inCover(Company company) {
        return table.isIn(company, TerrainKind::cover);
    }

    /** Whether two enemies fight: they share an edge, and that edge is the front of either. */
    static boolean areInMelee(Box one, Box other) {
        return one.contact(other) > 0
                && (one.edgeToward(other) == Aspect.FRONT || other.edgeToward(one) == Aspect.FRONT);
    }

    /** The enemies that it is fighting. */
    List<Company> foes(Company company) {
        Box box = table.box(company);
        List<Company> foes = table.within(company, 0, company.side().enemy());
        if (!foes.isEmpty()) {
            foes.removeIf(enemy -> !areInMelee(box, table.box(enemy)));
        }
        return foes;
    }

    boolean isEngaged(Company company) {
        return !foes(company).isEmpty();
    }

    /** How much of one's front edge lies against the other. */
    int fronting(Company one, Company other) {
        Box box = table.box(one);
        Box its = table.box(other);
        return box.edgeToward(its) == Aspect.FRONT ? box.contact(its) : 0;
    }

    /** Of its foes, the one that it rolls against: whichever covers most of its front, or else the first. */
    Company opponent(Company company, List<Company> foes) {
        Company opponent = foes.get(0);
        for (int i = 1; i < foes.size(); i++) {
            opponent =
                    fronting(company, foes.get(i)) > fronting(company, opponent) + Box.TOUCH ? foes.get(i) : opponent;
        }
        return opponent;
    }

    /** The friend that stands close behind at least half of it and faces the same way, or null. */
    @Nullable
    Company behind(Company company) {
        for (Company friend : table.within(company, 0, company.side())) {
            if (table.facing(friend) == table.facing(company)
                    && 2 * (fronting(friend, company) + Box.TOUCH)
                            >= book.bases().width()) {
                return friend;
            }
        }
        return null;
    }

    /** Whether it is close-order foot with more of the same behind. */
    boolean isSupported(Company company) {
        Company behind = company.type().isCloseOrderFoot() ? behind(company) : null;
        return behind != null && behind.type().isCloseOrderFoot();
    }

    /** Whether the pieces face one way and are joined edge to edge. */
    boolean isGroup(List<Company> pieces) {
        return pieces.size() == 1
                || Groups.aligned(table, pieces, (one, other) -> true).size() == 1;
    }

    /** Whether the mover may always go through the other, as light infantry and their friends do. */
    boolean slipsThrough(Stand mover, Stand other) {
        return book.catalogue().switches().lightInfantryPass()
                && !mover.isEnemyOf(other)
                && (mover.role() == Role.LIGHT || other.role() == Role.LIGHT);
    }

    /** A copy of the position, on which a move can be tried. */
    Battlefield trial() {
        State copy = state.copy();
        return new Battlefield(book, copy, table.over(copy));
    }
}
