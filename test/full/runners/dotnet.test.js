// No package comes from nuget.org: a small adapter for the SDK's test platform stands in for xUnit's.
import { expect, it } from "vitest";
import { check } from "../../unit/results/check.js";

const ENV = { DOTNET_CLI_TELEMETRY_OPTOUT: "1", DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1" };
const TEST = "dotnet test --disable-build-servers";

const PROJECT = {
  "nuget.config": "<configuration><packageSources><clear /></packageSources></configuration>",
  "Sum.csproj": `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    <IsTestProject>true</IsTestProject>
    <AssemblyName>Sum.TestAdapter</AssemblyName>
    <EnableDynamicLoading>true</EnableDynamicLoading>
  </PropertyGroup>
  <ItemGroup>
    <Reference Include="$(MSBuildExtensionsPath)testhost.dll" />
    <Reference Include="$(MSBuildExtensionsPath)Microsoft.VisualStudio.TestPlatform.ObjectModel.dll" />
  </ItemGroup>
</Project>`,
  "Adapter.cs": `using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;

public class FactAttribute : Attribute {}

[FileExtension(".dll"), DefaultExecutorUri(Id), ExtensionUri(Id)]
public class Adapter : ITestDiscoverer, ITestExecutor {
  const string Id = "executor://sum";
  public void DiscoverTests(
    IEnumerable<string> s, IDiscoveryContext c, IMessageLogger l, ITestCaseDiscoverySink t) {}
  public void RunTests(IEnumerable<TestCase> tests, IRunContext c, IFrameworkHandle handle) {}
  public void Cancel() {}
  public void RunTests(IEnumerable<string> sources, IRunContext c, IFrameworkHandle handle) {
    foreach (var method in typeof(My.SumTests).GetMethods().Where(method => method.IsStatic)) {
      var test = new TestCase("My.SumTests." + method.Name, new Uri(Id), sources.First());
      handle.RecordResult(new TestResult(test) { Outcome = (TestOutcome)method.Invoke(null, null) });
    }
  }
}`,
};

function run(command, methods) {
  const facts = methods.map((method) => `[Fact] public static TestOutcome ${method}`);
  const source = `using Microsoft.VisualStudio.TestPlatform.ObjectModel;
    namespace My;
    public class SumTests { ${facts.join("\n")} }`;
  return check(command, { ...PROJECT, "SumTests.cs": source }, ENV);
}

it.each([TEST, `${TEST} --logger console`])("names the tests of %s", async (command) => {
  const { output, tests } = await run(command, [
    "Adds() => TestOutcome.Passed;",
    "Carries() => TestOutcome.Failed;",
    "Later() => TestOutcome.Skipped;",
  ]);

  expect(tests, output).toEqual([
    "SumTests.cs | My.SumTests > Adds | passed",
    "SumTests.cs | My.SumTests > Carries | failed",
    "SumTests.cs | My.SumTests > Later | skipped",
  ]);
});

it.each([
  ["does not compile", "Adds() => Nowhere.Add();", "SumTests.cs"],
  ["exits early", "Adds() { Environment.Exit(0); return TestOutcome.Passed; }", ""],
])("fails a class that %s", async (_how, method, culprit) => {
  const { output, tests } = await run(TEST, [method]);

  expect(tests, output).toEqual([`${culprit} | * | failed`]);
});
