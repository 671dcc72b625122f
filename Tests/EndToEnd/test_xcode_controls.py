"""A storyboard with every control, written as Xcode writes them, gives each its settings and its actions."""

import pytest

from xcode import Sample, program_of, tool


def frame(top, height=34, width=300):
    return f'<rect key="frame" x="20" y="{top}" width="{width}" height="{height}"/>'


def action(selector, event="valueChanged"):
    return f'<connections><action selector="{selector}" destination="form" eventType="{event}"/></connections>'


CENTRED = 'contentHorizontalAlignment="center" contentVerticalAlignment="center"'
RED = 'red="1" green="0" blue="0" alpha="1"'

MAIN = f"""<document initialViewController="form"><scenes>
<scene><objects><viewController id="form" customClass="Form" sceneMemberID="viewController">
<view key="view" id="root"><rect key="frame" x="0" y="0" width="400" height="600"/><subviews>
  <switch {CENTRED} on="YES" id="a">{frame(10, 31, 51)}<color key="onTintColor" {RED}/>{action("changed:")}</switch>
  <segmentedControl contentHorizontalAlignment="left" contentVerticalAlignment="top" segmentControlStyle="plain"
    selectedSegmentIndex="1" id="b">{frame(50)}
    <segments><segment title="Day"/><segment title="Week"/><segment title="Year" enabled="NO"/></segments>
    {action("changed:")}</segmentedControl>
  <slider {CENTRED} value="150" minValue="100" maxValue="200" continuous="NO" id="c">{frame(90)}</slider>
  <stepper {CENTRED} value="150" minimumValue="120" maximumValue="200" stepValue="10" id="d">{frame(130, 32, 94)}
    {action("changed:")}</stepper>
  <pageControl {CENTRED} numberOfPages="4" currentPage="2" id="e">{frame(170)}</pageControl>
  <searchBar contentMode="redraw" searchBarStyle="minimal" placeholder="Find" id="f">{frame(210, 56)}
    <textInputTraits key="textInputTraits"/></searchBar>
  <datePicker {CENTRED} datePickerMode="date" style="compact" minuteInterval="1" id="g">{frame(270)}
    <date key="maximumDate" timeIntervalSinceReferenceDate="86400"/></datePicker>
  <pickerView id="h">{frame(310, 100)}
    <connections><outlet property="dataSource" destination="form"/></connections></pickerView>
  <button {CENTRED} buttonType="system" adjustsImageWhenDisabled="NO" id="i">{frame(420)}
    <state key="normal" title="Button"/>
    <buttonConfiguration key="configuration" style="filled" title="Save" cornerStyle="capsule">
      <color key="baseBackgroundColor" {RED}/></buttonConfiguration></button>
  <label text="Long" minimumScaleFactor="0.5" adjustsFontForContentSizeCategory="YES" id="j">{frame(460)}</label>
  <textField clearButtonMode="always" id="k">{frame(500)}</textField>
  <visualEffectView id="l">{frame(540)}
    <view key="contentView" id="m"><subviews><label id="n"/></subviews></view>
    <blurEffect style="systemMaterial"/></visualEffectView>
</subviews></view></viewController></objects></scene>
<scene><objects><tableViewController id="list" storyboardIdentifier="list" sceneMemberID="viewController">
  <tableView key="view" pagingEnabled="YES" prefetchingEnabled="NO" estimatedSectionHeaderHeight="31" id="rows">
    {frame(0)}</tableView>
  <refreshControl key="refreshControl" enabled="NO" {CENTRED} id="pull"/>
</tableViewController></objects></scene>
<scene><objects><pageViewController id="pages" storyboardIdentifier="pages" transitionStyle="scroll"
  navigationOrientation="vertical" spineLocation="none" sceneMemberID="viewController"/></objects></scene>
</scenes></document>"""

APP = r"""import UIKit

func say(_ name: String, _ values: Any...) {
  FileHandle.standardOutput.write(Data("\(name): \(values.map { "\($0)" }.joined(separator: " "))\n".utf8))
}

final class Form: UIViewController, UIPickerViewDataSource {
  func first<View: UIView>(_: View.Type) -> View { view.subviews.compactMap { $0 as? View }[0] }
  func numberOfComponents(in _: UIPickerView) -> Int { 1 }
  func pickerView(_: UIPickerView, numberOfRowsInComponent _: Int) -> Int { 7 }

  @IBAction func changed(_ sender: UIControl) {
    say("changed", first(UISwitch.self).isOn, first(UISegmentedControl.self).selectedSegmentIndex,
      first(UIStepper.self).value)
  }

  override func viewDidAppear(_ animated: Bool) {
    let (segments, slider) = (first(UISegmentedControl.self), first(UISlider.self))
    say("segments", segments.titleForSegment(at: 1)!, segments.isEnabledForSegment(at: 2))
    say("slider", slider.minimumValue, slider.value, slider.isContinuous)
    say("page", first(UIPageControl.self).currentPage)
    say("search", first(UISearchBar.self).placeholder!)
    say("date", first(UIDatePicker.self).maximumDate!.timeIntervalSinceReferenceDate)
    say("picker", first(UIPickerView.self).numberOfRows(inComponent: 0))
    say("button", first(UIButton.self).configuration!.title!)
    say("label", first(UILabel.self).adjustsFontSizeToFitWidth, first(UILabel.self).minimumScaleFactor)
    say("adjusts", first(UILabel.self).adjustsFontForContentSizeCategory, first(UIButton.self).adjustsImageWhenDisabled)
    say("field", first(UITextField.self).clearButtonMode == .always)
    say("effect", first(UIVisualEffectView.self).contentView.subviews.count)
    let list = storyboard!.instantiateViewController(withIdentifier: "list") as! UITableViewController
    say("list", list.tableView.isPagingEnabled, list.refreshControl?.isEnabled == true)
    say("rows", list.tableView.isPrefetchingEnabled, list.tableView.estimatedSectionHeaderHeight)
    let pages = storyboard!.instantiateViewController(withIdentifier: "pages") as! UIPageViewController
    say("pages", pages.transitionStyle == .scroll, pages.navigationOrientation == .vertical)
  }
}

@main final class Delegate: UIResponder, UIApplicationDelegate { var window: UIWindow? }
"""

INFO = '<plist version="1.0"><dict><key>UIMainStoryboardFile</key><string>Main</string></dict></plist>'


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    sample = Sample("TwoTables", tmp_path_factory.mktemp("controls"))
    for file in [*sample.sources.glob("*.swift"), *sample.sources.glob("*.xib")]:
        file.unlink()
    for name, text in {"Info.plist": INFO, "Base.lproj/Main.storyboard": MAIN, "App.swift": APP}.items():
        sample.add(name, text)
    return tool("build", sample.project)


def test_nothing_is_reported(build):
    assert [line for line in build.stderr.splitlines() if "My Apps" in line and ": warning: " in line] == []


def test_controls_have_their_settings_and_send_their_actions(x11, build):
    app = x11.desk.open([program_of(build)], "TwoTables", (30, 60))
    app.expect_line("pages")
    assert dict(line.split(": ", 1) for line in app.lines(": ") if not line.startswith("DragKit")) == {
        "segments": "Week false",
        "slider": "100.0 150.0 false",
        "page": "2",
        "search": "Find",
        "date": "86400.0",
        "picker": "7",
        "button": "Save",
        "label": "true 0.5",
        "adjusts": "true false",
        "field": "true",
        "effect": "1",
        "list": "true true",
        "rows": "false 31.0",
        "pages": "true true",
    }
    x11.desk.expect_colour(app.at(50, 437), (255, 0, 0))
    for count, point in enumerate([(45, 25), (60, 67), (100, 146)], 1):
        x11.desk.click(app.at(*point))
        app.expect_line("changed", count)
    assert app.lines("changed") == ["changed: false 1 150.0", "changed: false 0 150.0", "changed: false 0 160.0"]
