package acies.rules.hoplite.battle;

import acies.engine.dice.Dice;
import acies.table.game.Appearance;
import acies.table.game.TableBattle;
import acies.table.game.Tactics;

/** One battle. Each part registers its own steps, and reaches the others through here. */
final class HopliteBattle extends TableBattle<Unit> {
    final Muster muster;
    final Units units;
    final Contacts contacts;
    final Formations formations;
    final Marches marches;
    final Flight flight;
    final Losses losses;
    final Nerves nerves;
    final MoraleTests tests;
    final Generals generals;
    final LoneGenerals loneGenerals;
    final Duels duels;
    final Tidings tidings;
    final Pursuit pursuit;
    final Compulsory compulsory;
    final Charges charges;
    final Evades evades;
    final Moves moves;
    final Aiming aiming;
    final Volleys volleys;
    final Combats combats;
    final Victory victory;
    final Turns turns;

    /** An umpire puts real ones in their place. */
    Figures figures = new ScreenFigures(this);

    private final Opening opening;
    private final Tactics tactics;
    private final Appearance appearance;

    HopliteBattle(Muster muster, Dice dice) {
        super(Slots.LAYOUT, muster.scenario, muster.pieces, dice);
        this.muster = muster;
        units = new Units(state(), table(), muster.troops);
        contacts = new Contacts(table(), units, muster.measures.sliver);
        formations = new Formations(this);
        marches = new Marches(this);
        flight = new Flight(this);
        losses = new Losses(this);
        nerves = new Nerves(this);
        tests = new MoraleTests(this);
        generals = new Generals(this);
        loneGenerals = new LoneGenerals(this);
        duels = new Duels(this);
        tidings = new Tidings(this);
        pursuit = new Pursuit(this);
        compulsory = new Compulsory(this);
        charges = new Charges(this);
        evades = new Evades(this);
        moves = new Moves(this);
        aiming = new Aiming(this);
        volleys = new Volleys(this);
        combats = new Combats(this);
        victory = new Victory(this);
        turns = new Turns(this);
        opening = new Opening(this);
        tactics = new HopliteTactics(this);
        appearance = new HopliteAppearance(this);
    }

    @Override
    protected void open() {
        opening.open();
    }

    @Override
    public Tactics tactics() {
        return tactics;
    }

    @Override
    public Appearance appearance() {
        return appearance;
    }

    @Override
    public int lastTurn() {
        return muster.measures.nightfall;
    }
}
