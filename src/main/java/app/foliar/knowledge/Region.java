package app.foliar.knowledge;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import app.foliar.common.FoliarException;
import app.foliar.common.Prompts;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One file of kg/regions: what the law of one place says of pesticides and of notifiable disorders. */
public record Region(
        String name,
        String title,
        List<String> aliases,
        List<String> countries,
        @Nullable Statement register,
        Map<String, Legal> pesticides,
        List<Duty> notifiable,
        Map<String, Source> sources)
        implements Entry {
    public enum Approval {
        @JsonProperty("approved")
        APPROVED,
        @JsonProperty("restricted")
        RESTRICTED,
        @JsonProperty("not_approved")
        NOT_APPROVED;

        public boolean isOf(Fact status) {
            return name().equalsIgnoreCase(status.value());
        }
    }

    /** {@code asOf} is the year that the source speaks for. */
    record Legal(Approval status, @Nullable Integer asOf, String text, List<String> sources) {
        Legal {
            requireNonNull(status, "a pesticide's entry needs a status");
            requireNonNull(text, "a status needs text");
            sources = requireNonNullElse(sources, List.of());
        }
    }

    record Duty(String crop, String name, String text, List<String> sources) {
        Duty {
            requireNonNull(crop, "a notifiable disorder needs a crop");
            requireNonNull(name, "a notifiable disorder needs a name");
            requireNonNull(text, "a notifiable disorder needs text");
        }
    }

    public Region {
        requireNonNull(name, "a region needs a name");
        title = requireNonNullElse(title, name);
        aliases = requireNonNullElse(aliases, List.of());
        countries = requireNonNullElse(countries, List.of());
        pesticides = requireNonNullElse(pesticides, Map.of());
        notifiable = requireNonNullElse(notifiable, List.of());
        sources = requireNonNullElse(sources, Map.of());
    }

    @Override
    public void describe(FactWriter facts) {
        Entity self = new Entity(EntityType.REGION, name);
        facts.declare(self, title, aliases);
        countries.forEach(code -> facts.add(Fact.value(self, Relation.COUNTRY, code)));
        facts.state(self, Relation.REGISTER, register);
        pesticides.forEach((pesticide, legal) -> {
            if (legal == null) {
                throw FoliarException.setup("The status of " + pesticide + " in " + name + " is empty.");
            }
            facts.state(
                    new Entity(EntityType.PESTICIDE, pesticide),
                    Relation.STATUS,
                    self,
                    legal.status().name().toLowerCase(Locale.ROOT),
                    new Statement(dated(legal, facts.prompts()), legal.sources()));
        });
        for (Duty duty : notifiable) {
            facts.state(
                    Entity.of(new Label(duty.crop(), duty.name())),
                    Relation.NOTIFIABLE,
                    self,
                    "",
                    new Statement(duty.text(), duty.sources()));
        }
    }

    /** The law changes, so a sourced status always says how old its source is. */
    private String dated(Legal legal, Prompts prompts) {
        String read = legal.sources().stream()
                .map(sources::get)
                .filter(Objects::nonNull)
                .map(Source::read)
                .max(String::compareTo)
                .orElse("");
        Map<String, String> values = Map.of(
                "text",
                legal.text().strip().replaceFirst("\\.$", ""),
                "year",
                String.valueOf(legal.asOf()),
                "read",
                read);
        return legal.sources().isEmpty()
                ? legal.text()
                : prompts.notice(legal.asOf() == null ? "undated" : "dated", values);
    }
}
