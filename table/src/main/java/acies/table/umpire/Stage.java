package acies.table.umpire;

import acies.engine.play.Decision;
import acies.engine.play.Order;
import acies.engine.play.Verb;
import acies.engine.state.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A phase in which the players move figures and say what to resolve. It takes the place of a decision of play. */
public final class Stage implements Decision {
    /** An action that the phase calls for. With values, it is one that the umpire remembers is due. */
    public record Offer(String action, Side side, String label, Map<String, String> values) {}

    private final Side side;
    private final String title;
    private final String text;
    private final List<Offer> actions = new ArrayList<>();
    private Runnable closing = () -> {};
    private boolean idle;
    private boolean shared;
    private boolean held;

    public Stage(Side side, String title, String text) {
        this.side = side;
        this.title = title;
        this.text = text;
    }

    public Stage offer(String action, String label) {
        return offer(action, side, label, Map.of());
    }

    public Stage offer(String action, Side whose, String label, Map<String, String> values) {
        actions.add(new Offer(action, whose, label, values));
        return this;
    }

    public Stage offerIf(boolean possible, String action, String label) {
        return possible ? offer(action, label) : this;
    }

    /** What happens as the phase ends. */
    public Stage onLeaving(Runnable work) {
        closing = work;
        return this;
    }

    /** A phase with nothing to do is passed over. */
    public Stage idleIf(boolean nothing) {
        idle = nothing;
        return this;
    }

    /** It belongs to both sides. */
    public Stage shared() {
        shared = true;
        return this;
    }

    /** Only its actions end it. */
    public Stage held() {
        held = true;
        return this;
    }

    public boolean isShared() {
        return shared;
    }

    public boolean isHeld() {
        return held;
    }

    boolean isIdle() {
        return idle;
    }

    void leave() {
        closing.run();
    }

    public List<Offer> actions() {
        return List.copyOf(actions);
    }

    @Override
    public Side side() {
        return side;
    }

    @Override
    public String title() {
        return title;
    }

    @Override
    public String text() {
        return text;
    }

    @Override
    public List<Verb> verbs() {
        return List.of(Verb.DONE);
    }

    @Override
    public List<Order> offers() {
        return List.of(Order.DONE);
    }

    @Override
    public @Nullable String check(Order order) {
        return held ? "This phase is not over yet." : null;
    }

    @Override
    public void apply(Order order) {
        leave();
    }
}
