package acies.rules.spqr.battle;

import acies.table.umpire.Desk;
import acies.table.umpire.Fights;
import java.util.List;

/** Figures on the players' own table: they are told what to move, and asked what they see. */
final class RealFigures extends Chapter implements Figures {
    private final Desk desk;
    private final Fights<Base> fights;

    RealFigures(SpqrUmpire umpire) {
        super(umpire.play);
        this.desk = umpire.desk();
        this.fights = umpire.fights();
    }

    @Override
    public boolean recoil(Base base) {
        if (desk.about(base).tick("penned", "Has no room to recoil")) {
            return false;
        }
        desk.instruct(base, "recoil " + desk.say(measures.recoil));
        fights.part(base);
        return true;
    }

    @Override
    public List<Base> haltShort(Base base, List<Base> force) {
        desk.instruct(base, "halt " + desk.say(measures.haltsShort) + " short of the enemy");
        return List.of(base);
    }

    @Override
    public void run(Base router) {
        state.set(Slots.MOVED, router, true);
        fights.part(router);
        if (desk.about(router).tick("scatters", "Meets a friend that it cannot pass, or the table's edge")) {

            battle.routs.scatter(router);
            return;
        }
        desk.instruct(router, "rout " + desk.say(measures.rout(router)) + " away from the enemy");
        table.troops(router.side().enemy(), enemy -> router.equals(state.get(Slots.QUARRY, enemy)))
                .forEach(enemy -> pursue(enemy, router));
    }

    void pursue(Base base, Base quarry) {
        if (!table.has(quarry)) {
            return;
        }
        state.set(Slots.QUARRY, base, quarry);
        desk.instruct(base, "pursue " + desk.say(measures.chargeRange(base)) + " straight ahead");
        if (desk.about(base).tick("cuts-down", "Would ride well past the routers")) {
            battle.routs.cutDown(quarry, base);
        } else if (desk.about(base).tick("stopped", "Meets another enemy, or loses the routers")) {
            battle.routs.endPursuit(base);
        }
    }

    @Override
    public boolean isInCommand(Base officer, Base base) {
        return base.equals(table.host(officer))
                || desk.about(officer).tick("near", "Is within " + desk.say(measures.commandRange) + " of them", true);
    }

    @Override
    public List<Base> rested(List<Base> bases) {
        bases.removeIf(fights::isEngaged);
        List<Base> rested = desk.any("rested", "Stood all turn in the open", bases);
        if (!bases.isEmpty()) {
            desk.confirm("rested", "Bases shaken by terrain or pursuit");
        }
        return rested;
    }
}
