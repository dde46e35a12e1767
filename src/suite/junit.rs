//! Results as JUnit XML, which build servers show.

use super::{TestOutcome, TestResult};
use crate::files::Printable;
use crate::snapshot::escaped;

/// How the file starts. One that doesn't is something else, and is never overwritten.
pub const SIGNATURE: &str = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites";

/// One test case for each result, in a class for its folder.
pub fn xml(results: &[TestResult]) -> String {
    let failed = results.iter().filter(|it| matches!(it.outcome, TestOutcome::Failed(_))).count();
    let counts = format!("name=\"stairs test\" tests=\"{}\" failures=\"{failed}\"", results.len());
    let mut xml = format!("{SIGNATURE} {counts}>\n<testsuite {counts} errors=\"0\">\n");
    for TestResult { path, outcome } in results {
        let [class, name] = [path.parent().unwrap_or(path), path].map(|it| escaped(Printable(it)));
        let inside = match outcome {
            TestOutcome::Failed(failure) => {
                let line = escaped(&failure.line);
                let accept =
                    failure.accept.iter().map(|it| format!("\nTo accept it: {}", escaped(it)));
                format!("<failure message=\"{line}\">{line}{}</failure>", String::from_iter(accept))
            }
            _ => String::new(),
        };
        xml += &format!("<testcase classname=\"{class}\" name=\"{name}\">{inside}</testcase>\n");
    }
    xml + "</testsuite>\n</testsuites>\n"
}
