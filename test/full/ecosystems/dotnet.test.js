// No package comes from nuget.org. So the tests bring a small adapter of their own for the SDK's
// test platform, in the place of xUnit's, and the new package is in a feed in the repository.
import { it } from "vitest";
import { dotnet } from "../../../src/ecosystems/dotnet.ts";
import { expectFailure, expectPass, setUp } from "./commands.js";
import { expectStory } from "./story.js";

const projectWith = (properties, items = "") => `<Project Sdk="Microsoft.NET.Sdk">
  <PropertyGroup>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework>
    <ImplicitUsings>enable</ImplicitUsings>
    ${properties}
  </PropertyGroup>
  <ItemGroup>${items}</ItemGroup>
</Project>
`;

const ADAPTER = `using Microsoft.VisualStudio.TestPlatform.ObjectModel;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;

[FileExtension(".dll"), DefaultExecutorUri(Id), ExtensionUri(Id)]
public class Adapter : ITestDiscoverer, ITestExecutor {
  const string Id = "executor://sums";
  public void DiscoverTests(IEnumerable<string> s, IDiscoveryContext c, IMessageLogger l, ITestCaseDiscoverySink t) {}
  public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) {}
  public void Cancel() {}
  public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
    foreach (var method in typeof(Tests).GetMethods().Where(method => method.IsStatic)) {
      var test = new TestCase("Tests." + method.Name, new Uri(Id), sources.First());
      var outcome = (bool)method.Invoke(null, null) ? TestOutcome.Passed : TestOutcome.Failed;
      handle.RecordResult(new TestResult(test) { Outcome = outcome });
    }
  }
}
`;

const zero = (value) => `public class Zero { public static int Get() => ${value}; }\n`;
const testOf = (name, condition) => ({
  [`Sums.Tests/${name}.cs`]: `public partial class Tests { public static bool ${name}() => ${condition}; }\n`,
});

const LOCKED = "<RestorePackagesWithLockFile>true</RestorePackagesWithLockFile>";

const FILES = {
  "nuget.config":
    '<configuration><packageSources><clear /><add key="own" value="feed" /></packageSources></configuration>\n',
  "feed/README": "",
  "Sums.slnx":
    '<Solution><Project Path="Sums/Sums.csproj" /><Project Path="Sums.Tests/Sums.Tests.csproj" /></Solution>\n',
  "Sums/Sums.csproj": projectWith(LOCKED),
  "Sums/Zero.cs": zero(0),
  "Sums.Tests/Sums.Tests.csproj": projectWith(
    `<IsTestProject>true</IsTestProject>
    <AssemblyName>Sums.TestAdapter</AssemblyName>
    <EnableDynamicLoading>true</EnableDynamicLoading>`,
    `<ProjectReference Include="../Sums/Sums.csproj" />
    <Reference Include="$(MSBuildExtensionsPath)testhost.dll" />
    <Reference Include="$(MSBuildExtensionsPath)Microsoft.VisualStudio.TestPlatform.ObjectModel.dll" />`,
  ),
  "Sums.Tests/Adapter.cs": ADAPTER,
  ...testOf("IsZero", "Zero.Get() == 0"),
};

it("catches a regression and takes a new package", async () => {
  await expectStory({
    files: {
      ...FILES,
      "plus/Plus.csproj": projectWith(""),
      "plus/Plus.cs": "public class Plus { public static int Of(int a, int b) => a + b; }\n",
    },
    lock: "dotnet pack plus --disable-build-servers -o feed && dotnet restore Sums && rm -r plus Sums/obj",
    tests: testOf("Adds", "Add.Of(1, 2) == 3"),
    check: "dotnet test --no-restore --disable-build-servers",
    code: {
      "Sums/Sums.csproj": projectWith(
        LOCKED,
        '<PackageReference Include="Plus" Version="1.0.0" />',
      ),
      "Sums/Add.cs": "public class Add { public static int Of(int a, int b) => Plus.Of(a, b); }\n",
      "Sums/Zero.cs": zero("1 - 1"),
    },
    regression: { "Sums/Zero.cs": zero(1) },
    broken: "IsZero",
    lockfile: "Sums/packages.lock.json",
    added: "Plus",
  });
});

it("is set up though the base does not compile, and notices a deleted source", async () => {
  const check = await setUp(dotnet, { ...FILES, "Sums/Zero.cs": zero("?") });

  expectPass(await check("sed -i s/?/0/ Sums/Zero.cs"), /Passed: +1/);
  expectFailure(await check("rm Sums/Zero.cs"), /'Zero' does not exist/);
});
