// Stands in for package:intl. A generated client makes a DateFormat, but the API has no dates.
class DateFormat {
  DateFormat(String pattern);
}
