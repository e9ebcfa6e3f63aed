/** What to do on an iPhone or iPad, where only an installed app gets notifications. */
export function HomeScreenSteps() {
  return (
    <>
      <p>On an iPhone or iPad, Vigil has to be on your Home Screen first.</p>
      <ol className="list-decimal space-y-1 pl-5">
        <li>
          Tap <strong>Share</strong>, then <strong>Add to Home Screen</strong>.
        </li>
        <li>Open Vigil from there, and sign in with the code from the mail.</li>
        <li>
          Turn notifications on, under <strong>Your account</strong>.
        </li>
      </ol>
    </>
  );
}
