// Stands in for package:collection, as far as a generated client uses it.
import 'dart:convert';

class DeepCollectionEquality {
  const DeepCollectionEquality();
  bool equals(Object? one, Object? other) => jsonEncode(one) == jsonEncode(other);
}
