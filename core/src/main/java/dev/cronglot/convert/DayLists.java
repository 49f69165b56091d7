package dev.cronglot.convert;

import dev.cronglot.calendar.Field;
import dev.cronglot.internal.dialects.Platform;
import dev.cronglot.internal.search.DayItem;
import dev.cronglot.syntax.Feature;
import dev.cronglot.syntax.Form;
import dev.cronglot.syntax.Grammar;
import java.util.ArrayList;
import java.util.List;
import java.util.StringJoiner;

/** Puts the items of one day field into as few lists as the target takes and its platform reads rightly. */
final class DayLists {
    private final FieldWriter fields;
    private final Grammar target;

    DayLists(FieldWriter fields) {
        this.fields = fields;
        this.target = fields.target;
    }

    List<String> of(List<DayItem> items) {
        long plain = DayItem.plainMask(items);
        boolean weekdays = !items.isEmpty() && items.getFirst().isWeekday();
        List<String> lists = new ArrayList<>();
        StringJoiner list = new StringJoiner(",");
        if (plain != 0) {
            String values = weekdays ? fields.weekdays((int) plain) : fields.fromValues(Field.DAY_OF_MONTH, plain);
            if (weekdays && target.has(Feature.SPECIAL_WEEKDAYS_APART)) {
                lists.add(values);
            } else {
                list.add(values);
            }
        }
        for (int index = 0; index < items.size(); index++) {
            DayItem item = items.get(index);
            int run = fields.hasRangesFromEnd() ? DayItem.runFromEnd(items, index) : 0;
            if (run > 2) {
                list.add(fields.special(Form.LAST_DAYS, item.value() + run - 1, item.value()));
                index += run - 1;
            } else if (!item.isPlain()) {
                String text = fields.special(form(item), item.value(), item.nth());
                if (standsAlone(item, plain)) {
                    lists.add(text);
                } else {
                    list.add(text);
                }
            }
        }
        if (list.length() > 0) {
            lists.addFirst(list.toString());
        }
        return lists;
    }

    private boolean standsAlone(DayItem item, long plain) {
        // Any program gets L right beside days that every month has.
        boolean safe =
                item.isWeekday() || (item.kind() == DayItem.Kind.BEFORE_LAST && item.value() == 0 && plain >> 29 == 0);
        return !target.field(item.isWeekday() ? Field.DAY_OF_WEEK : Field.DAY_OF_MONTH)
                        .mayList(form(item))
                || (!safe && Platform.of(target).misreadsDayLists());
    }

    static Form form(DayItem item) {
        return switch (item.kind()) {
            case DATE, WEEKDAY -> Form.VALUE;
            case BEFORE_LAST -> Form.LAST_DAY;
            case NEAREST_WEEKDAY, NEAREST_WEEKDAY_FORWARD, NEAREST_WEEKDAY_OR_LAST -> Form.NEAREST_WEEKDAY;
            case WEEKDAY_BEFORE_LAST -> Form.LAST_DAY_WEEKDAY;
            case NTH -> Form.NTH_OF_WEEKDAY;
            case NTH_LAST -> Form.NTH_LAST_OF_WEEKDAY;
            case LAST -> Form.LAST_OF_WEEKDAY;
        };
    }
}
