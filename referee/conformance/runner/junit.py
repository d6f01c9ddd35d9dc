"""What `conform` found, as the JUnit XML that CI services show."""

from collections.abc import Sequence
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from referee.conformance.runner.engine import RunFailure
from referee.conformance.runner.report import explained, findings
from referee.conformance.runner.results import Result
from referee.printable import safe


def write(file: str, results: Sequence[Result]) -> None:
    _save(file, list(map(_test_case, results)), sum(result.seconds for result in results))


def write_unfinished(file: str) -> None:
    case = Element("testcase", classname="referee", name="conform")
    SubElement(case, "error", message="The run did not finish. Its standard error says why.")
    _save(file, [case], 0)


def _test_case(result: Result) -> Element:
    case = Element("testcase", classname=f"{result.game}.{result.case.rule}", name=result.case.id)
    case.set("time", f"{result.seconds:.6f}")
    if result.skipped:
        SubElement(case, "skipped", message=f"The engine answered {result.status}.")
    elif result.disagrees and result.listed:
        SubElement(case, "skipped", message=safe(f"A known failure. {findings(result)[0]}"))
    elif result.disagrees:
        kind = "error" if result.error else "failure"
        fault = SubElement(case, kind, message=safe(findings(result)[0]))
        fault.text = "\n".join(map(safe, explained(result)))
    return case


def _save(file: str, cases: Sequence[Element], seconds: float) -> None:
    faults = [fault.tag for case in cases for fault in case]
    counts = {
        "tests": str(len(cases)),
        "failures": str(faults.count("failure")),
        "errors": str(faults.count("error")),
        "skipped": str(faults.count("skipped")),
        "time": f"{seconds:.6f}",
    }
    root = Element("testsuites", counts)
    SubElement(root, "testsuite", counts, name="referee conform").extend(cases)
    indent(root)
    if file == "-":
        raise RunFailure("--junit takes a file's name: standard output has the report.")
    try:
        ElementTree(root).write(file, "utf-8", xml_declaration=True)
    except OSError as error:
        raise RunFailure(f"Cannot write {file!r}: {error.strerror}.") from None
