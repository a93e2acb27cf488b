package acies.engine.form;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes a record's component to users. Without it the key is the component's name, with hyphens. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Key {
    /** The key, where the component's name will not do. */
    String name() default "";

    /** What the field asks, in a few words. */
    String about() default "";

    /** The least a number may be, or the fewest entries of a list. */
    int min() default 0;

    /** The most a number may be, or the most entries of a list. */
    int max() default 99;

    /** The value when the key is left out. Flags default to false and nullable components to null. */
    String otherwise() default "";

    /** A nested record's keys take no prefix. */
    boolean inline() default false;
}
