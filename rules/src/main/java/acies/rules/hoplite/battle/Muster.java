package acies.rules.hoplite.battle;

import acies.engine.data.BadInput;
import acies.engine.dice.Dice;
import acies.engine.state.Side;
import acies.rules.hoplite.procedure.Procedures;
import acies.rules.hoplite.troops.ClassCode;
import acies.rules.hoplite.troops.GeneralCard;
import acies.rules.hoplite.troops.Morale;
import acies.rules.hoplite.troops.Training;
import acies.rules.hoplite.troops.TroopType;
import acies.rules.hoplite.troops.Troops;
import acies.rules.hoplite.troops.UnitCard;
import acies.rules.hoplite.troops.Weapon;
import acies.table.game.Setup;
import acies.table.game.TableBattle;
import acies.table.geometry.Box;
import acies.table.scenario.Block;
import acies.table.scenario.Entry;
import acies.table.scenario.Force;
import acies.table.scenario.Roster;
import acies.table.scenario.Scenario;
import acies.table.troops.Figure;
import acies.table.troops.Role;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** A scenario's pieces, from which any number of battles are opened. */
public final class Muster implements Setup {
    /** Between neighbours in the standard array, so that they have room to wheel. */
    private static final int INTERVAL = 12 * Box.MM;

    final Scenario scenario;
    final Troops troops;
    final Procedures procedures;
    final Measures measures;
    final List<Unit> pieces;

    /** The same pieces drawn up on each other's edges; none where the edges cannot be changed. */
    final List<Unit> changedOver;

    public Muster(Scenario scenario, Troops troops, Procedures procedures, Measures measures) {
        this.scenario = scenario;
        this.troops = troops;
        this.procedures = procedures;
        this.measures = measures;
        this.pieces = drawUp(scenario, measures);
        this.changedOver = scenario.isEncounter() ? changeOver(scenario, measures) : List.of();
    }

    @Override
    public TableBattle<?> open(Dice dice) {
        return new HopliteBattle(this, dice);
    }

    private static List<Unit> changeOver(Scenario old, Measures measures) {
        try {
            return drawUp(old.changedOver(), measures);
        } catch (BadInput noRoom) {
            // An army that does not fit on the far edge must keep its own.
            return List.of();
        }
    }

    private static List<Unit> drawUp(Scenario scenario, Measures measures) {
        Roster<Unit> roster = new Roster<>(scenario, INTERVAL);
        for (Side side : Side.BOTH) {
            Force force = scenario.force(side);
            for (Entry entry : force.units()) {
                UnitCard card = entry.spec(UnitCard.class);
                int usualRanks = Shape.ranks(card.bases(), measures.widest);
                int files = entry.files(Shape.ranks(card.bases(), usualRanks));
                int base = card.type().base();
                Block block = Block.single(
                        card.role(), card.drawnAs(), files * base, Shape.ranks(card.bases(), files) * base);
                roster.add(side, entry, block, (badge, number) -> new Unit(badge, card));
            }
            if (force.leaders().size() > 1) {
                throw new BadInput(force.leaders().get(1).place(), "an army has only one general in these rules");
            }
            for (Entry entry : force.leaders()) {
                UnitCard bodyguard = bodyguard(entry.spec(GeneralCard.class), force);
                Block block = Block.single(Role.LEADER, Figure.GENERAL, measures.generalBase, measures.generalBase);
                roster.add(side, entry, block, (badge, number) -> new Unit(badge, bodyguard));
            }
        }
        return roster.pieces();
    }

    private static UnitCard bodyguard(GeneralCard general, Force force) {
        Map<TroopType, Integer> bases = new LinkedHashMap<>();
        force.units()
                .forEach(entry -> bases.merge(
                        entry.spec(UnitCard.class).type(), entry.spec().bases(), Integer::sum));
        TroopType most =
                Collections.max(bases.entrySet(), Map.Entry.comparingByValue()).getKey();
        TroopType type = Objects.requireNonNullElse(general.bodyguard(), most);
        return new UnitCard(
                general.name(),
                type,
                new ClassCode(Morale.A, 1, Training.A, 0),
                1,
                true,
                true,
                Weapon.NONE,
                false,
                false,
                null);
    }
}
